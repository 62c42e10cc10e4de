/** Writes the lab's CSV files, each with an answer key made from its own bookkeeping. */
@NullMarked
package lab.generator;

import org.jspecify.annotations.NullMarked;
