/** What a run came to, and the one place that puts it into words. */
@NullMarked
package lab.harness.verdict;

import org.jspecify.annotations.NullMarked;
