/**
 * Sorts the records of CSV files into a clean table and a quarantine. Start at {@link
 * lab.quarantine.Quarantine}; docs/quarantine.md has a map of the other classes.
 */
@NullMarked
package lab.quarantine;

import org.jspecify.annotations.NullMarked;
