package lab.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import lab.harness.data.DataFolder;
import lab.harness.spark.Preloader;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult.Tested;
import lab.harness.verdict.TaskResult;
import lab.harness.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A run under Maven or an IDE. Surefire cannot be told to print one failure in full and the rest in
 * brief, so the verdict goes to a file, and the last step of exercises/pom.xml prints that. An IDE
 * names no such file, and gets every failure in full.
 */
final class BuildToolSitting implements Sitting, AutoCloseable {
  private final @Nullable String verdictFile = System.getProperty("lab.verdict");
  private final @Nullable String chosenData = System.getProperty("lab.data");
  private final Map<ExerciseId, List<TaskResult>> results = new TreeMap<>();

  BuildToolSitting() {
    Preloader.start();
  }

  @Override
  public Path root() {
    Path here = Path.of("").toAbsolutePath();
    return Stream.iterate(here, folder -> folder != null, Path::getParent)
        .filter(folder -> Files.exists(folder.resolve("exercises/pom.xml")))
        .findFirst()
        .orElse(here);
  }

  @Override
  public DataFolder data() {
    Path startedIn = Path.of(System.getProperty("lab.cwd", root().toString()));
    return DataFolder.at(
        chosenData == null ? root().resolve("data") : startedIn.resolve(chosenData).normalize());
  }

  @Override
  public String record(ExerciseId exercise, TaskResult result) {
    results.computeIfAbsent(exercise, first -> new ArrayList<>()).add(result);
    return verdictFile != null
        ? "task " + result.task() + " on " + Path.of(result.file()).getFileName()
        : String.join("\n", Verdict.failure(exercise, result));
  }

  @Override
  public void close() throws IOException {
    if (verdictFile == null || results.isEmpty()) {
      return;
    }
    List<Tested> tested = new ArrayList<>();
    results.forEach((exercise, tasks) -> tested.add(new Tested(exercise, tasks)));
    String suffix = tested.stream().allMatch(Tested::passed) ? ".passed" : ".failed";
    Files.write(Path.of(verdictFile + suffix), Verdict.run(tested, this::rerun));
    for (Tested exercise : tested) {
      Path note = root().resolve(exercise.exercise().failingTaskNote());
      Files.createDirectories(note.getParent());
      Files.writeString(note, Integer.toString(exercise.failingTask()));
    }
  }

  /** PowerShell would split an unquoted option at its dot. */
  private String rerun(ExerciseId exercise) {
    return "mvn test -Dex="
        + exercise.number()
        + (chosenData == null ? "" : " \"-Dlab.data=" + chosenData + "\"");
  }
}
