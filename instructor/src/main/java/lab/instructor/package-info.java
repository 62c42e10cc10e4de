/** The instructor's commands, which a handout leaves out. */
@NullMarked
package lab.instructor;

import org.jspecify.annotations.NullMarked;
