/** What an exercise's test is written with. Students need not read it. */
@NullMarked
package lab.harness;

import org.jspecify.annotations.NullMarked;
