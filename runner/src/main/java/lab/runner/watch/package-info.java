/** The screen that reruns an exercise on each save. */
@NullMarked
package lab.runner.watch;

import org.jspecify.annotations.NullMarked;
