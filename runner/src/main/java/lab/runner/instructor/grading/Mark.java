package lab.runner.instructor.grading;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.harness.verdict.ExerciseResult.Tested;
import lab.harness.verdict.TaskResult;
import lab.harness.verdict.Verdict;

/** The credit for one exercise: a point for each of its {@code tasks} that passed. */
public record Mark(ExerciseResult result, List<Integer> tasks) {
  static final String NOT_HANDED_IN = "not handed in";

  boolean wasHandedIn() {
    return !(result instanceof ExerciseResult.CutShort cut && cut.what().equals(NOT_HANDED_IN));
  }

  ExerciseId exercise() {
    return result.exercise();
  }

  int score() {
    return (int) tasks.stream().filter(this::passed).count();
  }

  boolean passed(int task) {
    return tested(task).filter(TaskResult::passed).isPresent();
  }

  /** The tasks that ran and did not pass. */
  List<TaskResult> failures() {
    return ran().filter(task -> !task.passed()).toList();
  }

  /** Why {@code task} earned what it did. */
  List<String> explanation(int task) {
    return tested(task)
        .map(ran -> ran.passed() ? List.of(Verdict.line(ran)) : Verdict.failure(exercise(), ran))
        .orElseGet(() -> Verdict.firstFailure(result));
  }

  private Optional<TaskResult> tested(int task) {
    return ran().filter(ran -> ran.task() == task).findFirst();
  }

  private Stream<TaskResult> ran() {
    return result instanceof Tested tested ? tested.tasks().stream() : Stream.of();
  }
}
