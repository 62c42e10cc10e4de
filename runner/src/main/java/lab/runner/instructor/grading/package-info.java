/** Runs submissions on fresh data, and writes the results up. */
@NullMarked
package lab.runner.instructor.grading;

import org.jspecify.annotations.NullMarked;
