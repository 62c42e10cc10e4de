/** The author's proof that the course holds together. */
@NullMarked
package lab.runner.check;

import org.jspecify.annotations.NullMarked;
