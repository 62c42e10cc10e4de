package lab.runner.submit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.harness.verdict.Verdict;
import lab.runner.cli.ExtraCommand;
import lab.runner.cli.Lab;
import lab.runner.course.Course;
import lab.runner.worker.Examiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** Zips the student's sources, and then runs exactly what went into the zip. */
@Command(name = "submit", description = "Zip your exercises to hand in, and list what passes.")
public final class SubmitCommand implements ExtraCommand, Callable<Integer> {
  @ParentCommand private Lab lab;

  @Option(names = "--out", paramLabel = "FILE", description = "Default: a zip at the lab's top.")
  private @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    Course course = lab.course();
    Path zip = out == null ? course.root().resolve(usualName(course)) : out.toAbsolutePath();
    Map<String, String> sources = course.studentSources();
    SourceZip.write(sources, zip);

    List<ExerciseId> exercises = course.exercises();
    int solved = 0;
    try (Examiner examiner = Examiner.of(course, course.data())) {
      for (ExerciseId exercise : exercises) {
        ExerciseResult result = examiner.judgeAndRecord(exercise, sources).result();
        lab.print(lab.paint().verdict(List.of(Verdict.line(result))));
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
    return Files.exists(name) ? Course.read(name).strip() : "submission.zip";
  }
}
