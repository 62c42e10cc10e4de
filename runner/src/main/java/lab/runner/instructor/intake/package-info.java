/** Reads what a class handed in, and works out whose it is. */
@NullMarked
package lab.runner.instructor.intake;

import org.jspecify.annotations.NullMarked;
