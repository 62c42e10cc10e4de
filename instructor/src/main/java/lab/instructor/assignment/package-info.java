/** What an instructor decides once for a handout and its grading, and the file that holds it. */
@NullMarked
package lab.instructor.assignment;

import org.jspecify.annotations.NullMarked;
