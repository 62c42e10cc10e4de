/** Writes one CSV file and its answer key. */
@NullMarked
package lab.generator.write;

import org.jspecify.annotations.NullMarked;
