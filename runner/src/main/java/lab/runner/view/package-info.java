/** The text that the commands and the watch screen share. */
@NullMarked
package lab.runner.view;

import org.jspecify.annotations.NullMarked;
