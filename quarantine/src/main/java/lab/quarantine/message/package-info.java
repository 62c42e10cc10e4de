/** What every step needs to tell the user about bad input. */
@NullMarked
package lab.quarantine.message;

import org.jspecify.annotations.NullMarked;
