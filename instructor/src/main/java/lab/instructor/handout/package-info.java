/** Makes the student's copy of the lab. */
@NullMarked
package lab.instructor.handout;

import org.jspecify.annotations.NullMarked;
