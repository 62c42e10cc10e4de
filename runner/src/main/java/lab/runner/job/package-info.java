/** Mounts the quarantine job as a command. */
@NullMarked
package lab.runner.job;

import org.jspecify.annotations.NullMarked;
