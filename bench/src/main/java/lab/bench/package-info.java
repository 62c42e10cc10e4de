/** Times each thing that a user waits for, beside its baseline. */
@NullMarked
package lab.bench;

import org.jspecify.annotations.NullMarked;
