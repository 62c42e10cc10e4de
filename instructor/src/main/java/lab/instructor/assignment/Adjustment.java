package lab.instructor.assignment;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * What the instructor decided for one student.
 *
 * @param score it replaces the score, and no late penalty is taken from it
 * @param due the student's own deadline
 * @param handedIn when the work came, where the platform does not say
 * @param note the reason, which only the instructor sees
 */
public record Adjustment(
    @Nullable Double score,
    @Nullable LocalDateTime due,
    @Nullable LocalDateTime handedIn,
    String note) {
  public static final Adjustment NONE = new Adjustment(null, null, null, "");
}
