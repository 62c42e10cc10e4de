package lab.instructor.report;

import java.util.ArrayList;
import java.util.List;
import lab.harness.text.Printable;
import lab.harness.verdict.ExerciseId;
import lab.instructor.assignment.Points;
import lab.instructor.grading.ExerciseScore;
import lab.instructor.grading.Grade;
import lab.instructor.grading.Gradebook;
import lab.instructor.grading.TaskScore;

/** The text that a student gets back. */
final class Feedback {
  private Feedback() {}

  static String of(Gradebook book, Grade grade) {
    List<String> lines = summary(book, grade);
    for (ExerciseScore score : grade.scores()) {
      score.failures().forEach(failure -> lines.add("\n" + failure));
      for (TaskScore task : score.tasks()) {
        if (score.wasAttempted() && task.credit() == TaskScore.Credit.NOT_ATTEMPTED) {
          String number = score.exercise().id().number();
          lines.add("\nExercise " + number + ", task " + task.number() + ": not started");
        }
      }
    }
    return Printable.lines(String.join("\n", lines)) + "\n";
  }

  /** The score, and a line for each exercise. */
  private static List<String> summary(Gradebook book, Grade grade) {
    List<String> lines = new ArrayList<>();
    lines.add(grade.student().name() + ": " + book.result(grade));
    lines.addAll(grade.remarks());
    if (!grade.scores().isEmpty()) {
      lines.addAll(List.of("The tests ran on other data than yours.", ""));
    }
    for (ExerciseScore score : grade.scores()) {
      ExerciseId exercise = score.exercise().id();
      lines.add(
          "%5s of %-4s Exercise %s, %s: %s"
              .formatted(
                  Points.text(score.score()),
                  Points.text(score.exercise().points()),
                  exercise.number(),
                  exercise.title(),
                  score.summary()));
    }
    return lines;
  }
}
