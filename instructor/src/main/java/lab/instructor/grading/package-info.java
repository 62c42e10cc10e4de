/** Runs submissions on fresh data, and adds their scores up. */
@NullMarked
package lab.instructor.grading;

import org.jspecify.annotations.NullMarked;
