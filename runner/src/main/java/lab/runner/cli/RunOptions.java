package lab.runner.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import lab.harness.Guard;
import lab.harness.data.DataFolder;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.Verdict;
import lab.runner.course.Course;
import lab.runner.course.LabError;
import lab.runner.worker.Examiner;
import lab.runner.worker.Tuning;
import lab.runner.worker.Worker;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that run exercises. */
final class RunOptions {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Use regenerated data in place of data/.")
  private @Nullable Path data;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "Stop a test after this long. Default: 20, and more on large data.")
  private @Nullable Integer seconds;

  Examiner examiner(Course course, Tuning tuning) {
    DataFolder folder = course.data();
    if (data != null) {
      folder = DataFolder.at(data.toAbsolutePath().normalize());
      if (!Files.isDirectory(folder.keys())) {
        throw new LabError(
            "--data " + data + " has no keys/ in it. Name a folder that the generator wrote.");
      }
    }
    if (seconds != null && seconds < 1) {
      throw new LabError("--time-limit is " + seconds + ", and must be at least 1 second.");
    }
    Duration limit = seconds == null ? Guard.usualLimit(folder) : Duration.ofSeconds(seconds);
    return new Examiner(
        course, folder, limit, new Worker(course.root(), tuning.unlessLarge(folder)));
  }

  String rerun(ExerciseId exercise) {
    return Verdict.LAB
        + " run "
        + exercise.number()
        + (data == null ? "" : " --data \"" + data + "\"");
  }
}
