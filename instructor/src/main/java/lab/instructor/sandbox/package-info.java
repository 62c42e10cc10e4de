/** Keeps a student's code away from the instructor's files, the network and other students. */
@NullMarked
package lab.instructor.sandbox;

import org.jspecify.annotations.NullMarked;
