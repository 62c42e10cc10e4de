/** Writes the two tables, the metrics and the report, and replaces the previous output. */
@NullMarked
package lab.quarantine.output;

import org.jspecify.annotations.NullMarked;
