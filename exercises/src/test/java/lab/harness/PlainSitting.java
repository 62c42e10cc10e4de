package lab.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import lab.harness.data.DataFolder;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.TaskResult;
import lab.harness.verdict.Verdict;

/** A run in an IDE, or of the solutions. Every failure is reported in full. */
class PlainSitting implements Sitting {
  /** The property that names regenerated data. */
  static final String DATA = "lab.data";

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
    String chosen = System.getProperty(DATA);
    Path startedIn = Path.of(System.getProperty("lab.cwd", root().toString()));
    return DataFolder.at(
        chosen == null ? root().resolve("data") : startedIn.resolve(chosen).normalize());
  }

  @Override
  public String record(ExerciseId exercise, TaskResult result) {
    return String.join("\n", Verdict.failure(exercise, result));
  }
}
