/** What the course has beside its tests: stubs, solutions and hints, and the zip to hand in. */
@NullMarked
package lab.runner.course;

import org.jspecify.annotations.NullMarked;
