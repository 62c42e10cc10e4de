/** What a capstone with a student's own contract needs in a handout, and before grading. */
@NullMarked
package lab.instructor.capstone;

import org.jspecify.annotations.NullMarked;
