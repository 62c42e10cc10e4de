/** Compiles the student's code and its tests in memory. */
@NullMarked
package lab.harness.compile;

import org.jspecify.annotations.NullMarked;
