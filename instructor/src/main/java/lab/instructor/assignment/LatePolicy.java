package lab.instructor.assignment;

import java.time.Duration;
import java.time.LocalDateTime;
import lab.instructor.intake.Arrival;
import org.jspecify.annotations.Nullable;

/** Each day that has begun after {@code due} costs {@code percentPerDay} of the earned score. */
public record LatePolicy(@Nullable LocalDateTime due, double percentPerDay) {
  public static final LatePolicy NONE = new LatePolicy(null, 0);

  /**
   * @param percent what is taken off
   * @param doubt what the instructor has to settle; usually empty
   */
  public record Lateness(long days, double percent, String doubt) {
    public static final Lateness ON_TIME = new Lateness(0, 0, "");
  }

  public Lateness judge(Arrival arrival, Adjustment own) {
    LocalDateTime deadline = own.due() == null ? due : own.due();
    LocalDateTime time = own.handedIn() == null ? arrival.time() : own.handedIn();
    if (deadline != null && time != null) {
      // A deadline of 23:59 lasts to the end of that minute.
      long minutes = Duration.between(deadline, time).toMinutes();
      return late(minutes <= 0 ? 0 : (minutes - 1) / Duration.ofDays(1).toMinutes() + 1, "");
    }
    if (!Boolean.TRUE.equals(arrival.isMarkedLate())) {
      return Lateness.ON_TIME;
    }
    return own.due() == null
        ? late(1, "Canvas does not say how late. For more than one day, set handed-in")
        : late(0, "Canvas marks it late, with no time. If it missed the extension, set handed-in");
  }

  /** Whether a penalty might be due, and nothing says if it is. */
  public boolean cannotJudge(Arrival arrival, Adjustment own) {
    return percentPerDay > 0 && arrival.equals(Arrival.UNKNOWN) && own.handedIn() == null;
  }

  private Lateness late(long days, String doubt) {
    return new Lateness(days, Math.min(100, days * percentPerDay), percentPerDay > 0 ? doubt : "");
  }
}
