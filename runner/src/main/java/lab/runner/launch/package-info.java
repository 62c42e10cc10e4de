/** What the launcher scripts run before the lab is built. */
@NullMarked
package lab.runner.launch;

import org.jspecify.annotations.NullMarked;
