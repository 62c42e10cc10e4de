package lab.harness;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.harness.verdict.ExerciseResult.CutShort;
import lab.harness.verdict.ExerciseResult.Tested;
import lab.harness.verdict.TaskResult;
import lab.harness.verdict.Verdict;

/**
 * A student's run under Maven. Surefire cannot be told to print one failure in full and the rest in
 * brief, so the verdict goes to a file, and the last step of exercises/pom.xml prints that.
 */
final class MavenSitting extends PlainSitting implements AutoCloseable {
  /** Without this message Surefire reports a crash, with a stack trace, and no later step runs. */
  private static final String SUREFIRE_GOODBYE = ":maven-surefire-event:\u0003:bye:\n";

  private final String verdictFile;
  private final Map<ExerciseId, ExerciseResult> results = new ConcurrentSkipListMap<>();
  private final Guard guard = new Guard(this::cutShort);

  MavenSitting(String verdictFile) {
    this.verdictFile = verdictFile;
  }

  @Override
  public void starting(ExerciseId exercise) {
    guard.begin(exercise, Long.getLong("lab.timeLimit", Guard.usualLimit(data()).toSeconds()));
    guard.restartClock();
  }

  @Override
  public String record(ExerciseId exercise, TaskResult result) {
    guard.end();
    List<TaskResult> tasks = new ArrayList<>();
    if (results.get(exercise) instanceof Tested earlier) {
      tasks.addAll(earlier.results());
    }
    tasks.add(result);
    results.put(exercise, new Tested(exercise, tasks));
    return "task " + result.task() + " on " + Path.of(result.file()).getFileName();
  }

  @Override
  public void close() throws IOException {
    if (results.isEmpty()) {
      return;
    }
    List<ExerciseResult> all = List.copyOf(results.values());
    String suffix = all.stream().allMatch(ExerciseResult::passed) ? ".passed" : ".failed";
    Files.write(Path.of(verdictFile + suffix), Verdict.run(all, MavenSitting::rerun));
    for (ExerciseResult result : all) {
      if (result instanceof Tested) {
        Path note = root().resolve(result.exercise().failingTaskNote());
        Files.createDirectories(note.getParent());
        Files.writeString(note, Integer.toString(result.failingTask()));
      }
    }
  }

  private void cutShort(CutShort result) {
    results.put(result.exercise(), result);
    try (FileOutputStream surefire = new FileOutputStream(FileDescriptor.out)) {
      close();
      surefire.write(SUREFIRE_GOODBYE.getBytes(US_ASCII));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  /** PowerShell would split an unquoted option at its dot. */
  private static String rerun(ExerciseId exercise) {
    String data = System.getProperty(DATA);
    return "mvn test -Dex="
        + exercise.number()
        + (data == null ? "" : " \"-D" + DATA + "=" + data + "\"");
  }
}
