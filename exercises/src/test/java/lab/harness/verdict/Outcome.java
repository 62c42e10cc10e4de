package lab.harness.verdict;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one task came to on one file. */
public sealed interface Outcome extends Serializable {
  /** The misunderstanding behind a known wrong answer. */
  default @Nullable String why() {
    return null;
  }

  record Passed() implements Outcome {}

  /** The task still throws its {@code Todo}, at {@code line}. */
  record NotStarted(int line) implements Outcome {}

  record WrongAnswer(String checked, String expected, String found, @Nullable String why)
      implements Outcome {}

  /** {@code frames} are the student's own, innermost first; none if Spark threw later. */
  record Threw(List<String> causes, List<Frame> frames, @Nullable String why) implements Outcome {}

  record StoppedSpark() implements Outcome {
    @Override
    public String why() {
      return "The session belongs to whoever made it. A method that is handed one calls neither"
          + " stop() nor close() on it.";
    }
  }

  /** The lab's data is at fault, and not the student. */
  record BadData(String problem) implements Outcome {}

  record Frame(String method, String file, int line) implements Serializable {}
}
