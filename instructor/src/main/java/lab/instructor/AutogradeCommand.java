package lab.instructor;

import static java.util.Objects.requireNonNullElseGet;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import lab.harness.course.Course;
import lab.harness.files.TextFile;
import lab.harness.verdict.ExerciseId;
import lab.harness.worker.JvmTuning;
import lab.harness.worker.SparkJvm;
import lab.instructor.assignment.Adjustment;
import lab.instructor.assignment.Assignment;
import lab.instructor.assignment.AssignmentFile;
import lab.instructor.assignment.GradedExercise;
import lab.instructor.assignment.LatePolicy;
import lab.instructor.assignment.Rubric;
import lab.instructor.grading.CodeReview;
import lab.instructor.grading.ExerciseScore;
import lab.instructor.grading.Grade;
import lab.instructor.grading.Grader;
import lab.instructor.grading.GradingData;
import lab.instructor.grading.GradingSeed;
import lab.instructor.handout.Autograder;
import lab.instructor.intake.Submission;
import lab.instructor.report.GradescopeResults;
import lab.instructor.roster.Student;
import lab.instructor.sandbox.Limits;
import lab.instructor.sandbox.Sandbox;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** What run_autograder calls: one submission, within Gradescope's 768 MB and ten minutes. */
@Command(name = "autograde", hidden = true)
public final class AutogradeCommand extends InstructorCommand {
  /** The rest of the ten minutes is for starting, and for making the data on half a processor. */
  private static final Limits LIMITS = Limits.USUAL.withTime(Duration.ofMinutes(9));

  /** Spark refuses a heap under 450 MB unless it is told to set less aside. */
  private static final List<String> SMALL_JVM =
      List.of("-Xms100m", "-Xmx200m", "-Dspark.testing.reservedMemory=64000000");

  private static final Student STUDENT = new Student("you");

  @Parameters(index = "0")
  private Path submission;

  @Parameters(index = "1")
  private Path results;

  @Override
  void run() throws IOException {
    Course course = lab.course();
    Assignment assignment =
        new AssignmentFile(course.root().resolve(Autograder.ASSIGNMENT), course).read();
    Submission handedIn = Submission.read(submission, course);
    SortedMap<ExerciseId, ExerciseScore> scores = new TreeMap<>();
    if (!(handedIn instanceof Submission.Sources work)) {
      write(handedIn, scores);
      return;
    }
    Rubric rubric = Rubric.of(assignment, course);
    for (GradedExercise exercise : rubric.exercises()) {
      scores.put(exercise.id(), ExerciseScore.open(exercise, "The grader stopped before it."));
    }
    write(handedIn, scores);
    long seed = requireNonNullElseGet(GradingSeed.in(course.root()), GradingSeed::random);
    lab.print("Seed: " + seed);
    lab.print(CodeReview.findings(work.sources()));
    try (Sandbox sandbox = sandbox(course);
        GradingData data = new GradingData(seed, assignment, course.data().files())) {
      lab.print(sandbox.kind().description());
      Grader grader = new Grader(course, sandbox, data);
      Queue<GradedExercise> waiting = new ArrayDeque<>();
      for (GradedExercise exercise : rubric.exercises()) {
        grader
            .withoutRunning(exercise, work.sources())
            .ifPresentOrElse(
                score -> scores.put(exercise.id(), score), () -> waiting.add(exercise));
      }
      write(handedIn, scores);
      grader.run(
          STUDENT,
          work.sources(),
          waiting,
          score -> {
            scores.put(score.exercise().id(), score);
            write(handedIn, scores);
          });
    }
  }

  /** Gradescope keeps the student's earlier results in a file beside the submission. */
  private Sandbox sandbox(Course course) throws IOException {
    return Sandbox.proved(
        Sandbox.Kind.toTry(true),
        new SparkJvm(course.root(), JvmTuning.ONE_RUN, SMALL_JVM),
        LIMITS,
        List.of(
            submission,
            results.toAbsolutePath().resolveSibling(""),
            submission.resolveSibling("submission_metadata.json")));
  }

  private void write(Submission handedIn, SortedMap<ExerciseId, ExerciseScore> scores)
      throws IOException {
    Grade grade =
        new Grade(
            STUDENT,
            handedIn,
            List.copyOf(scores.values()),
            LatePolicy.Lateness.ON_TIME,
            Adjustment.NONE);
    TextFile.write(results, GradescopeResults.of(grade));
  }
}
