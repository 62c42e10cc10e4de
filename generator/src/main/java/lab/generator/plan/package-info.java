/** Step 1: what to generate, which is a seed and the numbers of rows and faults. */
@NullMarked
package lab.generator.plan;

import org.jspecify.annotations.NullMarked;
