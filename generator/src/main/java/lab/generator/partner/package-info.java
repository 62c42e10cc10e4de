/** Step 2: makes the rows of the partner's files, which can be of any size. */
@NullMarked
package lab.generator.partner;

import org.jspecify.annotations.NullMarked;
