/** Reads what a class handed in, and works out whose it is. */
@NullMarked
package lab.instructor.intake;

import org.jspecify.annotations.NullMarked;
