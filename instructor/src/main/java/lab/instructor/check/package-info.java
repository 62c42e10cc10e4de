/** The author's proof that the course holds together. */
@NullMarked
package lab.instructor.check;

import org.jspecify.annotations.NullMarked;
