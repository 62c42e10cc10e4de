/** A second JVM that keeps Spark warm, and can be replaced when the student's code ruins it. */
@NullMarked
package lab.harness.worker;

import org.jspecify.annotations.NullMarked;
