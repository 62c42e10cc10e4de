/**
 * What Spark did with each line of a CSV file. The actions are observed in real Spark, and the
 * lines then go through Spark's own parser again.
 */
@NullMarked
package lab.harness.trace;

import org.jspecify.annotations.NullMarked;
