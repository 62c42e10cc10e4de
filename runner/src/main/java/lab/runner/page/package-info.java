/** The lab's page: a small web server on this machine, and what it tells the browser. */
@NullMarked
package lab.runner.page;

import org.jspecify.annotations.NullMarked;
