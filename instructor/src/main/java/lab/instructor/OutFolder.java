package lab.instructor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import lab.generator.publish.StagingFolder;
import lab.harness.text.LabError;
import picocli.CommandLine.Option;

/** The option that names where a command writes. It never mixes its files with older ones. */
final class OutFolder {
  @Option(names = "--out", paramLabel = "DIR", required = true, description = "Where to write.")
  private Path path;

  Path path() {
    return path;
  }

  StagingFolder draft() throws IOException {
    if (Files.isDirectory(path)) {
      try (Stream<Path> entries = Files.list(path)) {
        if (entries.anyMatch(
            entry -> !entry.getFileName().toString().matches("\\.DS_Store|\\.draft-\\d+"))) {
          throw new LabError(path + " is not empty. Name a new folder with --out.");
        }
      }
    }
    return StagingFolder.in(path.toAbsolutePath());
  }
}
