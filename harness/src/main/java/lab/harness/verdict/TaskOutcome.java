package lab.harness.verdict;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a task's test ended. A list of frames has the student's own, innermost first. */
public sealed interface TaskOutcome extends Serializable {
  /** The cause of the failure in the student's terms, if it is known. */
  default @Nullable String why() {
    return null;
  }

  /** Where the student's code was. There are none if it had already returned. */
  default List<Frame> frames() {
    return List.of();
  }

  /** The task has not run yet. Only a run that is still going has these. */
  record Pending() implements TaskOutcome {}

  record Passed() implements TaskOutcome {}

  /** The task still throws its {@code Todo}, at {@code line}. */
  record NotStarted(int line) implements TaskOutcome {}

  /** {@code rows} is there if the answer is a table whose rows are wrong. */
  record WrongAnswer(
      String checked, String expected, String found, @Nullable String why, @Nullable RowDiff rows)
      implements TaskOutcome {}

  record Threw(List<String> causes, List<Frame> frames, @Nullable String why)
      implements TaskOutcome {}

  record StoppedSpark() implements TaskOutcome {
    @Override
    public String why() {
      return "The test owns the session and needs it afterwards. Do not call stop() or close() on"
          + " a session that your method was given.";
    }
  }

  record TimedOut(long seconds, List<Frame> frames) implements TaskOutcome {
    @Override
    public String why() {
      return "A test usually takes about a second. Look for a loop that never ends, or for a call"
          + " that waits for ever.";
    }
  }

  record Exited(List<Frame> frames) implements TaskOutcome {
    @Override
    public String why() {
      return "That ends the tests too. Return a value, or throw an exception.";
    }
  }

  record OutOfMemory(List<Frame> frames) implements TaskOutcome {
    @Override
    public String why() {
      return "Look for a list or a string that grows without end.";
    }
  }

  /** The lab's data is at fault, and not the student. */
  record BadData(String problem) implements TaskOutcome {}

  record Frame(String method, String file, int line) implements Serializable {}
}
