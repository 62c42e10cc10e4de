/** The commands of ./lab. Printing and exit codes live here. */
@NullMarked
package lab.runner.cli;

import org.jspecify.annotations.NullMarked;
