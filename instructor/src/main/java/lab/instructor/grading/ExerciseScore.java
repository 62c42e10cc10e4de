package lab.instructor.grading;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.harness.verdict.TaskResult;
import lab.harness.verdict.VerdictText;

/** The credit for one exercise: a point for each of its {@code tasks} that passed. */
public record ExerciseScore(ExerciseResult result, List<Integer> tasks) {
  boolean wasHandedIn() {
    return !(result instanceof ExerciseResult.FileMissing);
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
    if (!wasHandedIn()) {
      return List.of("Exercise " + exercise().number() + ": not handed in");
    }
    VerdictText text = VerdictText.PLAIN;
    return tested(task)
        .map(ran -> ran.passed() ? List.of(text.line(ran)) : text.failure(exercise(), ran))
        .orElseGet(() -> text.firstFailure(result));
  }

  private Optional<TaskResult> tested(int task) {
    return ran().filter(ran -> ran.task() == task).findFirst();
  }

  private Stream<TaskResult> ran() {
    return result.tasks().stream();
  }
}
