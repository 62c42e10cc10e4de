/** {@code ./lab shell}: JShell and Spark in one JVM, at a prompt or running scripts and tours. */
@NullMarked
package lab.runner.shell;

import org.jspecify.annotations.NullMarked;
