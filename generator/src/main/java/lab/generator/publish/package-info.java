/** Step 3: puts the finished files in place of the old ones, all of them or none. */
@NullMarked
package lab.generator.publish;

import org.jspecify.annotations.NullMarked;
