/** Who is in the class. */
@NullMarked
package lab.runner.instructor.roster;

import org.jspecify.annotations.NullMarked;
