package lab.runner.progress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.zip.CRC32;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.runner.course.Course;
import org.apache.commons.lang3.math.NumberUtils;

/** How far the student has come. Each exercise has its own files, so two terminals never clash. */
public record Progress(Course course) {
  public enum State {
    NOT_RUN,
    UNSOLVED,
    SOLVED,
    /** It passed, but the file has changed since. */
    CHANGED
  }

  /** Records what came of running {@code source}, which may no longer be what is on disk. */
  public void record(ExerciseResult result, String source) throws IOException {
    Properties run = runs(result.exercise()).read();
    run.setProperty("source", checksum(source));
    run.setProperty("passed", Boolean.toString(result.passed()));
    if (result.passed()) {
      run.setProperty("hasEverPassed", "true");
    }
    // A compile error says nothing new about which task the student is on.
    if (result instanceof ExerciseResult.Tested) {
      run.setProperty("failingTask", Integer.toString(result.failingTask()));
    }
    runs(result.exercise()).write(run);
  }

  public State state(ExerciseId exercise) throws IOException {
    Properties run = runs(exercise).read();
    if (!Boolean.parseBoolean(run.getProperty("passed"))) {
      return run.isEmpty() ? State.NOT_RUN : State.UNSOLVED;
    }
    Path file = course.studentFile(exercise);
    return Files.exists(file) && checksum(Course.read(file)).equals(run.getProperty("source"))
        ? State.SOLVED
        : State.CHANGED;
  }

  public boolean hasEverPassed(ExerciseId exercise) throws IOException {
    return Boolean.parseBoolean(runs(exercise).read().getProperty("hasEverPassed"));
  }

  public Optional<ExerciseId> firstUnsolved(List<ExerciseId> among) throws IOException {
    for (ExerciseId exercise : among) {
      if (state(exercise) != State.SOLVED) {
        return Optional.of(exercise);
      }
    }
    return Optional.empty();
  }

  /**
   * The first failing task of the latest run, here or under Maven: 0 for none, and 1 if unknown.
   */
  public int failingTask(ExerciseId exercise) throws IOException {
    Path mavens = course.root().resolve(exercise.failingTaskNote());
    Note ours = runs(exercise);
    return NumberUtils.toInt(
        mavens.toFile().lastModified() > ours.file().toFile().lastModified()
            ? Files.readString(mavens)
            : ours.read().getProperty("failingTask"),
        1);
  }

  /**
   * Counts one more hint as shown for the task, and returns how many have been, up to {@code most}.
   */
  public int takeHint(ExerciseId exercise, int task, int most) throws IOException {
    Properties shown = hints(exercise).read();
    int count = Math.min(most, NumberUtils.toInt(shown.getProperty("task" + task)) + 1);
    shown.setProperty("task" + task, Integer.toString(count));
    hints(exercise).write(shown);
    return count;
  }

  /** Back to the first task and its first hint. A solution that was earned stays open. */
  void startOver(ExerciseId exercise) throws IOException {
    Files.deleteIfExists(hints(exercise).file());
    Properties run = runs(exercise).read();
    if (!run.isEmpty()) {
      run.setProperty("passed", "false");
      run.setProperty("failingTask", "1");
      runs(exercise).write(run);
    }
    Files.deleteIfExists(course.root().resolve(exercise.failingTaskNote()));
  }

  private Note runs(ExerciseId exercise) {
    return note(exercise, ".run");
  }

  private Note hints(ExerciseId exercise) {
    return note(exercise, ".hints");
  }

  private Note note(ExerciseId exercise, String suffix) {
    return new Note(course.root().resolve(".lab/progress/" + exercise.className() + suffix));
  }

  private static String checksum(String source) {
    CRC32 checksum = new CRC32();
    checksum.update(source.getBytes(UTF_8));
    return Long.toHexString(checksum.getValue());
  }
}
