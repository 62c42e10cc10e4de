package lab.instructor.grading;

import org.jspecify.annotations.Nullable;

/**
 * What became of one task.
 *
 * @param why the misunderstanding, if the test knows it
 * @param explanation the failure as the lab would show it
 */
public record TaskScore(
    int number, String title, Credit credit, @Nullable String why, String explanation) {

  public enum Credit {
    PASSED,
    WRONG,
    NOT_ATTEMPTED,
    /** It could not be tested, and the student's code is not known to be the cause. */
    OPEN
  }
}
