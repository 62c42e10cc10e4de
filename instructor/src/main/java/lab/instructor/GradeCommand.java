package lab.instructor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import lab.generator.publish.StagingFolder;
import lab.harness.course.Course;
import lab.harness.text.LabError;
import lab.harness.text.Printable;
import lab.harness.worker.JvmTuning;
import lab.harness.worker.SparkJvm;
import lab.instructor.assignment.Assignment;
import lab.instructor.assignment.DataOptions;
import lab.instructor.assignment.OwnContracts;
import lab.instructor.assignment.Rubric;
import lab.instructor.capstone.OwnContractGuard;
import lab.instructor.grading.ClassGrader;
import lab.instructor.grading.ExerciseScore;
import lab.instructor.grading.Grade;
import lab.instructor.grading.Gradebook;
import lab.instructor.grading.Grader;
import lab.instructor.grading.GradingData;
import lab.instructor.grading.ResultStore;
import lab.instructor.handout.Autograder;
import lab.instructor.intake.Download;
import lab.instructor.intake.SubmissionIndex;
import lab.instructor.report.GradesFolder;
import lab.instructor.report.PlatformImport;
import lab.instructor.roster.Roster;
import lab.instructor.sandbox.Limits;
import lab.instructor.sandbox.Sandbox;
import lab.runner.course.Solutions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Grades a class here, or packs a grader that does it on Gradescope. */
@Command(
    name = "grade",
    description = {
      "Grade a class on fresh data, each submission in a sandbox.",
      "Run it again with the same --out to go on, or to grade what has changed."
    })
public final class GradeCommand extends InstructorCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "SUBMISSIONS",
      description = "A platform's download, or a folder with a folder or a zip for each student.")
  private @Nullable Path submissions;

  @Mixin private OutFolder out;
  @Mixin private AssignmentOptions options;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Of the grading data. Default: a new one, which is recorded.")
  private @Nullable Long seed;

  @Option(
      names = "--handout-seed",
      paramLabel = "N",
      description = "The seed of the handout, if it had one.")
  private @Nullable Long handoutSeed;

  @Option(
      names = "--column",
      paramLabel = "WORDS",
      description = "From the heading of this assignment's column in the gradebook.")
  private @Nullable String column;

  @Option(
      names = "--no-sandbox",
      description = "Run the code as you. Only for code that you trust.")
  private boolean noSandbox;

  @Option(
      names = "--stock-contract",
      description = "With no assignment file: this class has the stock contract in exercise 20.")
  private boolean stockContract;

  @Option(names = "--gradescope", description = "Write autograder.zip, and grade nothing here.")
  private boolean gradescope;

  @Override
  void run() throws IOException {
    Assignment assignment = options.of(lab.course());
    if (stockContract && assignment.usesOwnContracts()) {
      throw new LabError(
          "The assignment file has the students' own contracts. Leave out --stock-contract.");
    }
    if (handoutSeed != null) {
      DataOptions data = assignment.data();
      assignment =
          assignment.withData(
              (data.isCopy() ? DataOptions.sizedLike(lab.course().data()) : data)
                  .with("seed", handoutSeed));
    }
    if (gradescope) {
      packAutograder(assignment);
    } else if (submissions == null) {
      throw new LabError("Name the folder of submissions or the download, or add --gradescope.");
    } else {
      grade(assignment, submissions);
    }
  }

  private void grade(Assignment assignment, Path handedIn) throws IOException {
    Course course = lab.course();
    Roster roster = assignment.readRoster();
    try (Download download = Download.open(handedIn, out.path())) {
      SubmissionIndex index = new SubmissionIndex(download, roster);
      Rubric rubric = Rubric.of(assignment, course);
      assignment.adjustmentsOf(index.students(), rubric);
      if (assumesStockContract(assignment)) {
        new OwnContractGuard(course).requireStock(index);
      }
      Optional<PlatformImport> platform =
          PlatformImport.of(roster, column == null ? assignment.column() : column, index.title());
      try (GradesFolder folder = GradesFolder.open(out.path());
          Sandbox sandbox = sandbox(assignment, handedIn)) {
        long chosen = folder.seed(seed);
        if (seed != null && sandbox.kind() == Sandbox.Kind.SEPARATE_USER) {
          throw new LabError(
              "Here the students' code could read --seed from the list of processes.\n"
                  + "The seed is now recorded. Run the same command without --seed.");
        }
        lab.print(sandbox.kind().description());
        try (GradingData data = new GradingData(chosen, assignment, course.data().files())) {
          ResultStore store = new ResultStore(folder.results(), course, data);
          Gradebook book =
              new ClassGrader(course, assignment, rubric, new Grader(course, sandbox, data), store)
                  .grade(index, chosen, new ProgressLines(rubric));
          folder.write(book, index, platform, new Solutions(course).stubs());
          report(book, platform);
        } catch (IOException failure) {
          throw new LabError(
              "Grading stopped, because a file could not be read or written: %s\nThe finished results are kept. Check that the disk has room, and run the same command again."
                  .formatted(failure.getMessage()));
        }
      }
    }
  }

  private boolean assumesStockContract(Assignment assignment) {
    return options.file() == null
        && !stockContract
        && assignment.exercises().contains(OwnContracts.CAPSTONE);
  }

  private Sandbox sandbox(Assignment assignment, Path handedIn) throws IOException {
    List<Path> secrets = new ArrayList<>(List.of(handedIn, out.path()));
    secrets.addAll(assignment.extraTests());
    Stream.of(options.file(), assignment.roster()).filter(Objects::nonNull).forEach(secrets::add);
    return Sandbox.proved(
        noSandbox ? List.of(Sandbox.Kind.NONE) : Sandbox.Kind.toTry(Sandbox.isInContainer()),
        new SparkJvm(lab.course().root(), JvmTuning.WHOLE_COURSE),
        Limits.USUAL,
        secrets);
  }

  private void report(Gradebook book, Optional<PlatformImport> platform) {
    List<String> notes = book.notes();
    if (!notes.isEmpty()) {
      lab.print("", lab.paint().bad("Look at these yourself:"));
      notes.forEach(note -> lab.print("  " + Printable.text(note)));
    }
    lab.print(
        "",
        "Scored: %s of %s students, with the seed %s."
            .formatted(book.scored().size(), book.grades().size(), book.seed()),
        "grades.csv, report.html and feedback/ are in " + out.path());
    platform.ifPresent(file -> lab.print(Printable.text(file.advice())));
    book.grades().stream()
        .filter(Grade::isOpen)
        .flatMap(grade -> grade.scores().stream())
        .filter(score -> score.status() == ExerciseScore.Status.OPEN)
        .findFirst()
        .ifPresent(
            first -> {
              throw new LabError(
                  "\nSome scores are open. The first reason:\n%s\nRun the same command to try those again, or set their scores in the assignment file."
                      .formatted(Printable.lines(first.failures().get(0))));
            });
  }

  private void packAutograder(Assignment assignment) throws IOException {
    if (submissions != null || options.namesRoster()) {
      throw new LabError(
          "Gradescope has the submissions and the roster itself. Leave them out here.");
    }
    if (assignment.usesOwnContracts()) {
      throw new LabError(
          "Each student has their own contract for exercise 20, and the autograder does not know whose work it runs.\n"
              + "Pack the other exercises with --exercises, and grade exercise 20 here with --exercises 20.");
    }
    if (assumesStockContract(assignment)) {
      new OwnContractGuard(lab.course()).requireStock();
    }
    try (StagingFolder draft = out.draft()) {
      new Autograder(lab.course(), assignment, seed).write(draft.path().resolve("autograder.zip"));
      draft.publish();
    }
    lab.print("Upload " + out.path().resolve("autograder.zip") + " to Gradescope.");
  }

  private final class ProgressLines implements ClassGrader.Listener {
    private final Rubric rubric;

    ProgressLines(Rubric rubric) {
      this.rubric = rubric;
    }

    @Override
    public void starting(int toRun, int unchanged) {
      lab.print(
          "Submissions to run: %d.%s"
              .formatted(
                  toRun,
                  unchanged == 0 ? "" : " Unchanged, or with nothing to run: " + unchanged + "."));
      if (toRun > 1) {
        lab.print("If this is interrupted, the same command goes on where it stopped.");
      }
    }

    @Override
    public void finished(Grade grade, int done, int toRun) {
      lab.print(
          "%9s  %-12s  %s"
              .formatted(
                  "[" + done + "/" + toRun + "]",
                  grade.result(rubric),
                  Printable.text(grade.student().name())));
    }
  }
}
