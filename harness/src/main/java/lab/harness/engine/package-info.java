/** What runs inside the worker's JVM: JUnit, the student's classes and the time limit. */
@NullMarked
package lab.harness.engine;

import org.jspecify.annotations.NullMarked;
