/** The exercises in a lab folder, and one attempt at an exercise. */
@NullMarked
package lab.harness.course;

import org.jspecify.annotations.NullMarked;
