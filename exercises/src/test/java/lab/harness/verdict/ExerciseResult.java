package lab.harness.verdict;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What one run of an exercise came to. */
public sealed interface ExerciseResult extends Serializable {
  ExerciseId exercise();

  default boolean passed() {
    return false;
  }

  /** The number of the first task that failed, or 0 if none did or none ran. */
  default int failingTask() {
    return 0;
  }

  /** The tests ran to their end. {@code results} has each task once for each of its files. */
  record Tested(ExerciseId exercise, List<TaskResult> results) implements ExerciseResult {
    /** A result for each task, in order: its first failure if it has one. */
    public List<TaskResult> tasks() {
      Map<Integer, TaskResult> tasks = new TreeMap<>();
      for (TaskResult result : results) {
        tasks.merge(result.task(), result, (earlier, later) -> earlier.passed() ? later : earlier);
      }
      return List.copyOf(tasks.values());
    }

    public Optional<TaskResult> firstFailure() {
      return tasks().stream().filter(task -> !task.passed()).findFirst();
    }

    @Override
    public int failingTask() {
      return firstFailure().map(TaskResult::task).orElse(0);
    }

    @Override
    public boolean passed() {
      return !results.isEmpty() && firstFailure().isEmpty();
    }
  }

  /** {@code errors} is never empty. */
  record NotCompiled(ExerciseId exercise, List<CompileError> errors) implements ExerciseResult {}

  /** The run was cut short, by an endless loop for example. {@code line} is 0 if unknown. */
  record CutShort(ExerciseId exercise, String what, String why, int line)
      implements ExerciseResult {}

  /** {@code file} is from the top of the lab; {@code column} counts from 1 in {@code code}. */
  record CompileError(String file, int line, int column, String code, String message)
      implements Serializable {}
}
