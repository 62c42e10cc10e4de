/** Step 2: makes the rows of the small files, and lists all files of the course. */
@NullMarked
package lab.generator.datasets;

import org.jspecify.annotations.NullMarked;
