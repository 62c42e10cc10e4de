/** Keeps the engine in a JVM of its own, which a student's code may wreck. */
@NullMarked
package lab.runner.worker;

import org.jspecify.annotations.NullMarked;
