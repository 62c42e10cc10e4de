/** Packs a student's work for handing in. */
@NullMarked
package lab.runner.submit;

import org.jspecify.annotations.NullMarked;
