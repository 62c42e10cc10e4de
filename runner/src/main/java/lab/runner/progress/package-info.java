/** What the lab remembers of a student, in .lab/. */
@NullMarked
package lab.runner.progress;

import org.jspecify.annotations.NullMarked;
