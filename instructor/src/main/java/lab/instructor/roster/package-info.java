/** Who is in the class. */
@NullMarked
package lab.instructor.roster;

import org.jspecify.annotations.NullMarked;
