/** The lessons: read from Markdown, shown in a terminal, and the student's predictions. */
@NullMarked
package lab.runner.lesson;

import org.jspecify.annotations.NullMarked;
