/**
 * Writes the records of CSV files to a clean table or a quarantine. Start at {@link
 * lab.quarantine.Quarantine}; docs/quarantine.md has a map of the other classes.
 */
@NullMarked
package lab.quarantine;

import org.jspecify.annotations.NullMarked;
