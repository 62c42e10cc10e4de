/** The lab's Spark session. */
@NullMarked
package lab.harness.spark;

import org.jspecify.annotations.NullMarked;
