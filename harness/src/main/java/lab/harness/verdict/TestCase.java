package lab.harness.verdict;

import java.io.Serializable;

/** One task on one file. {@code file} is as the student would type it. */
public record TestCase(int task, String title, String file) implements Serializable {
  public TaskResult with(TaskOutcome outcome) {
    return new TaskResult(task, title, file, outcome);
  }
}
