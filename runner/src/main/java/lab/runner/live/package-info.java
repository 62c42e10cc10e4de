/**
 * What the watch screen and the page share while the lab runs: one worker, and the latest verdict.
 */
@NullMarked
package lab.runner.live;

import org.jspecify.annotations.NullMarked;
