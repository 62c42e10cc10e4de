package lab.harness.verdict;

import java.io.Serializable;

/** One task on one file; {@code file} is as the student would type it. */
public record TaskResult(int task, String title, String file, Outcome outcome)
    implements Serializable {

  public boolean passed() {
    return outcome instanceof Outcome.Passed;
  }
}
