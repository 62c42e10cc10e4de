package lab.harness.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** One process's folder below {@code target/spark}. The next process sweeps it up. */
public record WorkFolder(Path path) {
  /** Makes this process's folder, and removes those of processes that have ended. */
  public static WorkFolder in(Path labRoot) {
    Path parent = labRoot.resolve("target").resolve("spark");
    try (Stream<Path> earlier = Files.list(Files.createDirectories(parent))) {
      earlier.filter(WorkFolder::isAbandoned).forEach(old -> FileUtils.deleteQuietly(old.toFile()));
      return new WorkFolder(
          Files.createDirectories(parent.resolve(Long.toString(ProcessHandle.current().pid()))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Spark's log: {@code target/spark/spark.log}. */
  public Path log() {
    return path.resolveSibling("spark.log");
  }

  private static boolean isAbandoned(Path folder) {
    String name = folder.getFileName().toString();
    return name.matches("\\d{1,18}") && ProcessHandle.of(Long.parseLong(name)).isEmpty();
  }
}
