/** Drills: endless small questions about what Spark will do, which real Spark answers. */
@NullMarked
package lab.runner.drill;

import org.jspecify.annotations.NullMarked;
