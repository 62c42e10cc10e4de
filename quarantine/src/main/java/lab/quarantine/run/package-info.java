/** Finds each file's header, divides the files among Spark tasks, and runs the tasks. */
@NullMarked
package lab.quarantine.run;

import org.jspecify.annotations.NullMarked;
