/** Turns the text of one field into a number, a date or a boolean, or says why it cannot. */
@NullMarked
package lab.quarantine.value;

import org.jspecify.annotations.NullMarked;
