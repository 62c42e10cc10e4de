package lab.harness.run;

import java.util.List;
import java.util.Set;
import lab.harness.course.Attempt;
import lab.harness.text.Printable;
import lab.harness.verdict.ExerciseResult;

/**
 * The verdict on an attempt, and what it printed.
 *
 * @param usedFiles the student's files on which the verdict depends
 */
public record AttemptResult(
    Attempt attempt, ExerciseResult result, String output, Set<String> usedFiles) {

  /** The output, safe for a terminal, and then an empty line. There are no lines for no output. */
  public List<String> outputLines() {
    return output.isBlank()
        ? List.of()
        : (Printable.lines(output).stripTrailing() + "\n\n").lines().toList();
  }
}
