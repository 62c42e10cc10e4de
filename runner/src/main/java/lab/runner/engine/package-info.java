/** Compiles an attempt and runs its tests, in this JVM. */
@NullMarked
package lab.runner.engine;

import org.jspecify.annotations.NullMarked;
