/** Text for people: error messages, colour, tables, and making a file's text safe to print. */
@NullMarked
package lab.harness.text;

import org.jspecify.annotations.NullMarked;
