/** Writes grades up for the instructor, the students and the learning platform. */
@NullMarked
package lab.instructor.report;

import org.jspecify.annotations.NullMarked;
