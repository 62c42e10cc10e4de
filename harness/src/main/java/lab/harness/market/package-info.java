/** The capstone's test inputs, made from a marketplace file, its key and its contract. */
@NullMarked
package lab.harness.market;

import org.jspecify.annotations.NullMarked;
