/** Runs submissions on fresh data, and writes the results up. */
@NullMarked
package lab.instructor.grading;

import org.jspecify.annotations.NullMarked;
