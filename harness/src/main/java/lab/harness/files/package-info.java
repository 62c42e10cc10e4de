/** Reading, listing and safely replacing files. */
@NullMarked
package lab.harness.files;

import org.jspecify.annotations.NullMarked;
