package lab.harness.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** A temporary folder named after its process, so that a later process can tell it is unused. */
public final class ProcessFolder {
  private ProcessFolder() {}

  /**
   * Makes {@code parent/PREFIX123} for this process, and deletes those of processes that have
   * ended.
   */
  public static Path create(Path parent, String prefix) throws IOException {
    FileUtils.forceMkdir(parent.toFile());
    Pattern name = Pattern.compile(Pattern.quote(prefix) + "(\\d{1,18})");
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(parent)) {
      for (Path entry : entries) {
        Matcher owner = name.matcher(entry.getFileName().toString());
        if (owner.matches() && ProcessHandle.of(Long.parseLong(owner.group(1))).isEmpty()) {
          FileUtils.deleteQuietly(entry.toFile());
        }
      }
    }
    return Files.createDirectories(parent.resolve(prefix + ProcessHandle.current().pid()));
  }
}
