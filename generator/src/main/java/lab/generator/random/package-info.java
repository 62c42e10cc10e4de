/** The seeded random values, such as names and products, that rows are made from. */
@NullMarked
package lab.generator.random;

import org.jspecify.annotations.NullMarked;
