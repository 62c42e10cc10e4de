/** Brings a newer handout into a student's lab, and keeps the student's work. */
@NullMarked
package lab.runner.update;

import org.jspecify.annotations.NullMarked;
