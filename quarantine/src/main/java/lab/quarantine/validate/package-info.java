/** Checks one record against the schema and the rules. */
@NullMarked
package lab.quarantine.validate;

import org.jspecify.annotations.NullMarked;
