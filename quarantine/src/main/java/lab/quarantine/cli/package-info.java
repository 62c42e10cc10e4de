/** The quarantine job's command line. */
@NullMarked
package lab.quarantine.cli;

import org.jspecify.annotations.NullMarked;
