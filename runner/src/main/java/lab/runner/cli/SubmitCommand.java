package lab.runner.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import lab.harness.course.Course;
import lab.harness.files.TextFile;
import lab.harness.run.AttemptResult;
import lab.harness.run.ExerciseRunner;
import lab.harness.run.Progress;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.runner.course.SubmissionZip;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** Zips the student's sources, and then runs exactly what went into the zip. */
@Command(name = "submit", description = "Zip your exercises to hand in, and list what passes.")
final class SubmitCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;

  @Option(names = "--out", paramLabel = "FILE", description = "Default: a zip at the lab's top.")
  private @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    Course course = lab.course();
    Path zip = out == null ? course.root().resolve(usualName(course)) : out.toAbsolutePath();
    Map<String, String> sources = course.studentSources();
    SubmissionZip.write(sources, zip);

    List<ExerciseId> exercises = course.exercises();
    int solved = 0;
    try (ExerciseRunner runner = ExerciseRunner.of(course, course.data())) {
      for (ExerciseId exercise : exercises) {
        AttemptResult run = runner.run(exercise, sources);
        new Progress(course).record(run);
        ExerciseResult result = run.result();
        lab.print(lab.text().line(result));
        solved += result.passed() ? 1 : 0;
      }
    }
    lab.print(
        "",
        "Solved: " + solved + " of " + exercises.size() + ". Every task that passes earns credit.",
        "Nothing has been sent. Hand in this file:",
        zip.toString());
    return ExitCode.OK;
  }

  private static String usualName(Course course) throws IOException {
    Path name = course.submissionName();
    return Files.exists(name) ? TextFile.read(name).strip() : "submission.zip";
  }
}
