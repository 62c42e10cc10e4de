/** The course as it lies on disk: exercises, solutions, hints and wrong solutions. */
@NullMarked
package lab.runner.course;

import org.jspecify.annotations.NullMarked;
