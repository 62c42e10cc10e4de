/** The lab's files and their answer keys. */
@NullMarked
package lab.harness.data;

import org.jspecify.annotations.NullMarked;
