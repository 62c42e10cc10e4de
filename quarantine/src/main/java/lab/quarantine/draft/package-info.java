/** Proposes a contract for a file that has none yet. */
@NullMarked
package lab.quarantine.draft;

import org.jspecify.annotations.NullMarked;
