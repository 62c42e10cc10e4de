package lab.instructor;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import lab.generator.plan.Plan;
import lab.generator.publish.StagingFolder;
import lab.harness.course.Course;
import lab.harness.text.LabError;
import lab.harness.text.Printable;
import lab.harness.verdict.ExerciseId;
import lab.instructor.grading.Grade;
import lab.instructor.grading.Gradebook;
import lab.instructor.grading.Grader;
import lab.instructor.grading.GradingData;
import lab.instructor.handout.Autograder;
import lab.instructor.intake.SubmissionIndex;
import lab.instructor.roster.Roster;
import lab.instructor.roster.Student;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Grades a class here, or packs a grader that does it on Gradescope. */
@Command(
    name = "grade",
    description = {
      "Grade a class on fresh data.",
      "It runs the students' code as you, with no sandbox: see docs/instructors.md."
    })
public final class GradeCommand extends InstructorCommand {
  /** Each may grow to a gigabyte. */
  private static final int MAX_JVMS = 2;

  @Parameters(
      arity = "0..1",
      paramLabel = "SUBMISSIONS",
      description = "A folder with a folder or a zip for each student.")
  private @Nullable Path submissions;

  @Mixin private OutFolder out;
  @Mixin private ExerciseChoice choice;
  @Mixin private GradingSeed seed;

  @Option(names = "--roster", paramLabel = "FILE", description = "A CSV class list.")
  private @Nullable Path roster;

  @Option(
      names = "--handout-seed",
      paramLabel = "N",
      description = "The seed of the handout, if it had one.")
  private @Nullable Long handoutSeed;

  @Option(names = "--gradescope", description = "Write autograder.zip, and grade nothing here.")
  private boolean gradescope;

  @Override
  void run() throws IOException {
    List<ExerciseId> exercises = choice.of(lab.course());
    if (gradescope) {
      packAutograder(exercises);
      return;
    }
    if (submissions == null) {
      throw new LabError("Name the folder of submissions, or add --gradescope.");
    }
    SubmissionIndex index =
        SubmissionIndex.in(submissions, roster == null ? List.of() : Roster.read(roster));
    Gradebook book;
    try (StagingFolder draft = out.draft()) {
      book = grade(index, exercises);
      book.write(draft.path());
      draft.publish();
    }
    if (!book.notes().isEmpty()) {
      lab.print("", lab.paint().bad("Look at these yourself:"));
      book.notes().forEach(note -> lab.print("  " + Printable.lines(note)));
    }
    lab.print(
        "",
        "Scored: %s of %s students. To get the same grades again, add --seed %s."
            .formatted(
                book.grades().stream().filter(Grade::isScored).count(),
                book.grades().size(),
                book.seed()),
        "grades.csv, report.html and feedback/ are in " + out.path());
  }

  private Gradebook grade(SubmissionIndex index, List<ExerciseId> exercises) throws IOException {
    Course course = lab.course();
    int cores = Runtime.getRuntime().availableProcessors();
    Grader grader =
        new Grader(course, exercises, Math.min(cores, MAX_JVMS), List.of(), Instant.MAX);
    long chosen = seed.givenOrNew();
    int students = index.byStudent().size();
    List<Grade> grades = new ArrayList<>();
    lab.print("Grading runs the students' code as you, with no sandbox.");
    try (GradingData data = new GradingData(chosen, course.data().files())) {
      for (Student student : index.byStudent().keySet()) {
        Grade grade =
            grader.grade(student, index.of(student, course), () -> data.unlike(handouts(student)));
        grades.add(grade);
        lab.print(
            "%9s  %-10s  %s"
                .formatted(
                    "[" + grades.size() + "/" + students + "]",
                    grade.isScored() ? grade.score() + " of " + grade.maxScore() : "not scored",
                    Printable.lines(student.name())));
      }
    }
    return new Gradebook(chosen, exercises, grades, index.unmatched());
  }

  /** A roster does not say whether the class had one handout or each student their own. */
  private List<Plan> handouts(Student student) {
    List<Plan> plans = new ArrayList<>();
    if (handoutSeed != null) {
      plans.add(Plan.LESSON.withSeed(handoutSeed));
    }
    if (roster != null) {
      plans.add(student.plan(requireNonNullElse(handoutSeed, Plan.LESSON.seed())));
    }
    return plans;
  }

  private void packAutograder(List<ExerciseId> exercises) throws IOException {
    if (submissions != null || roster != null) {
      throw new LabError(
          "Gradescope has the submissions and the roster itself. Leave them out here.");
    }
    Plan handout = handoutSeed == null ? null : Plan.LESSON.withSeed(handoutSeed);
    try (StagingFolder draft = out.draft()) {
      new Autograder(lab.course(), exercises, handout, seed.given())
          .write(draft.path().resolve("autograder.zip"));
      draft.publish();
    }
    lab.print("Upload " + out.path().resolve("autograder.zip") + " to Gradescope.");
  }
}
