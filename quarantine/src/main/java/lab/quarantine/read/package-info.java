/** Reads files: bytes become lines, and lines become records with fields. */
@NullMarked
package lab.quarantine.read;

import org.jspecify.annotations.NullMarked;
