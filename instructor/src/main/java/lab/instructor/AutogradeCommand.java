package lab.instructor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import lab.harness.course.Course;
import lab.instructor.grading.Grade;
import lab.instructor.grading.Grader;
import lab.instructor.grading.GradescopeResults;
import lab.instructor.grading.GradingData;
import lab.instructor.intake.Submission;
import lab.instructor.roster.Student;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** What run_autograder calls: one submission, within Gradescope's 768 MB and ten minutes. */
@Command(name = "autograde", hidden = true)
public final class AutogradeCommand extends InstructorCommand {
  /** The rest of the ten minutes is for the exercise that is running then. */
  private static final Duration TIME_TO_START_EXERCISES = Duration.ofMinutes(7);

  /** Spark refuses a heap under 450 MB unless it is told to set less aside. */
  private static final List<String> SMALL_JVM =
      List.of("-Xms100m", "-Xmx200m", "-Dspark.testing.reservedMemory=64000000");

  @Parameters(index = "0")
  private Path submission;

  @Parameters(index = "1")
  private Path results;

  @Mixin private GradingSeed seed;

  @Override
  void run() throws IOException {
    Course course = lab.course();
    long chosen = seed.givenOrNew();
    lab.print("Seed: " + chosen);
    Grader grader =
        new Grader(
            course, course.exercises(), 1, SMALL_JVM, Instant.now().plus(TIME_TO_START_EXERCISES));
    try (GradingData data = new GradingData(chosen, course.data().files())) {
      Grade grade =
          grader.grade(
              new Student("you"),
              Submission.read(submission, course),
              () -> data.unlike(List.of()));
      Files.writeString(results, GradescopeResults.of(grade));
    }
  }
}
