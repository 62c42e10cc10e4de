package lab.instructor.grading;

import java.util.ArrayList;
import java.util.List;
import lab.harness.text.Printable;
import lab.harness.verdict.VerdictText;
import lab.instructor.roster.Student;

/**
 * What became of one student.
 *
 * @param marks one for each exercise, or none if nothing could be scored
 * @param note why nothing was scored, or what else the instructor should know; often empty
 */
public record Grade(Student student, List<ExerciseScore> marks, String note) {
  public boolean isScored() {
    return !marks.isEmpty();
  }

  public int score() {
    return marks.stream().mapToInt(ExerciseScore::score).sum();
  }

  public int maxScore() {
    return marks.stream().mapToInt(mark -> mark.tasks().size()).sum();
  }

  /** What the student gets back. */
  String feedback() {
    List<String> lines = new ArrayList<>();
    lines.add(student.name() + ": " + (isScored() ? score() + " of " + maxScore() : "not scored"));
    if (!note.isEmpty()) {
      lines.add(note);
    }
    if (isScored()) {
      lines.addAll(List.of("A point for each task. The tests ran on other data than yours.", ""));
    }
    marks.forEach(mark -> lines.add(VerdictText.PLAIN.line(mark.result())));
    for (ExerciseScore mark : marks) {
      mark.tasks().stream()
          .filter(task -> !mark.passed(task))
          .map(task -> "\n" + String.join("\n", mark.explanation(task)))
          .distinct()
          .forEach(lines::add);
    }
    return Printable.lines(String.join("\n", lines)) + "\n";
  }
}
