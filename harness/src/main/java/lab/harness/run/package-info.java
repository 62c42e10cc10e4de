/** Runs an exercise task by task and records progress, for ./lab and for Maven. */
@NullMarked
package lab.harness.run;

import org.jspecify.annotations.NullMarked;
