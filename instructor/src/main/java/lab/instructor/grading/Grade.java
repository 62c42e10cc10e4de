package lab.instructor.grading;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import lab.instructor.assignment.Adjustment;
import lab.instructor.assignment.LatePolicy;
import lab.instructor.assignment.Points;
import lab.instructor.assignment.Rubric;
import lab.instructor.intake.Submission;
import lab.instructor.roster.Student;

/**
 * What became of one student.
 *
 * @param scores one for each exercise, or none if the submission was withheld
 */
public record Grade(
    Student student,
    Submission submission,
    List<ExerciseScore> scores,
    LatePolicy.Lateness lateness,
    Adjustment adjustment) {

  /** There is none while anything is open, so that no gradebook gets a score that is too low. */
  public OptionalDouble score() {
    Double set = adjustment.score();
    if (set != null) {
      return OptionalDouble.of(set);
    }
    return scores.isEmpty() || isOpen()
        ? OptionalDouble.empty()
        : OptionalDouble.of(earned() * (100 - lateness.percent()) / 100);
  }

  /** Such as "12.5 of 20". */
  public String result(Rubric rubric) {
    return score().isPresent()
        ? Points.text(score().getAsDouble()) + " of " + Points.text(rubric.maxScore())
        : "not scored";
  }

  /** What the tasks earned, before any penalty. */
  public double earned() {
    return scores.stream().mapToDouble(ExerciseScore::score).sum();
  }

  public boolean isOpen() {
    return adjustment.score() == null && !openNumbers().isEmpty();
  }

  public Map<String, String> sources() {
    return submission instanceof Submission.Sources work ? work.sources() : Map.of();
  }

  /** What the student is told about the submission as a whole. */
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (adjustment.score() != null) {
      remarks.add("set by the instructor: the tasks earned " + Points.text(earned()));
    } else if (lateness.days() > 0) {
      String days = lateness.days() + (lateness.days() == 1 ? " day" : " days");
      remarks.add(
          lateness.percent() == 0
              ? "late: no penalty"
              : "late by %s: %s%% is taken from %s points"
                  .formatted(days, Points.text(lateness.percent()), Points.text(earned())));
    }
    if (isOpen()) {
      remarks.add("open: could not test " + openNumbers());
    }
    if (submission instanceof Submission.Sources work) {
      remarks.addAll(work.notes());
    } else if (submission instanceof Submission.Withheld withheld) {
      remarks.add(withheld.reason());
    }
    return remarks;
  }

  /** The remarks, and what only the instructor is told. */
  public List<String> notes() {
    List<String> notes = findings();
    if (!adjustment.note().isEmpty()) {
      notes.add("your note: " + adjustment.note());
    }
    return notes;
  }

  /** What the instructor has to look at. A score that they have set settles everything. */
  public List<String> toCheck() {
    return adjustment.score() == null ? findings() : List.of();
  }

  private List<String> findings() {
    List<String> findings = remarks();
    if (adjustment.score() == null && !lateness.doubt().isEmpty()) {
      findings.add(lateness.doubt());
    }
    findings.addAll(CodeReview.findings(sources()));
    return findings;
  }

  private String openNumbers() {
    return scores.stream()
        .filter(score -> score.status() == ExerciseScore.Status.OPEN)
        .map(score -> score.exercise().id().number())
        .collect(joining(" "));
  }
}
