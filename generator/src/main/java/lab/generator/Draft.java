package lab.generator;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A hidden folder in which output grows, so that nobody meets half of it. Closing removes it. */
public final class Draft implements Closeable {
  private static final String PREFIX = ".draft-";

  private final Path path;
  private final Thread onInterrupt = new Thread(this::discard);
  private boolean discarded;

  private Draft(Path path) {
    this.path = path;
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** One among the system's temporary files, for what is never published. */
  public static Draft temporary() throws IOException {
    return new Draft(Files.createTempDirectory("lab"));
  }

  /** Makes one in {@code folder}, and removes any that a killed process left there. */
  public static Draft in(Path folder) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new Refusal(folder + " is a file. Name a folder with --out.");
    }
    FileUtils.forceMkdir(folder.toFile());
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, Draft::isAbandoned)) {
      drafts.forEach(old -> FileUtils.deleteQuietly(old.toFile()));
    }
    return new Draft(Files.createDirectory(folder.resolve(PREFIX + ProcessHandle.current().pid())));
  }

  /** Where to write. */
  public Path path() {
    return path;
  }

  /** Moves everything from the draft into its folder. It replaces nothing. */
  public void publish() throws IOException {
    try (Stream<Path> entries = Files.list(path)) {
      swap(List.of(), entries.toList());
    }
  }

  /** Deletes {@code old}, then publishes {@code files}. Ctrl-C takes effect before or after. */
  synchronized void swap(List<Path> old, List<Path> files) throws IOException {
    if (discarded) {
      throw new InterruptedIOException("stopped before the end");
    }
    for (Path file : old) {
      Files.delete(file);
    }
    for (Path file : files) {
      Path target = path.resolveSibling(path.relativize(file));
      FileUtils.createParentDirectories(target.toFile());
      Files.move(file, target);
    }
  }

  @Override
  public void close() {
    discard();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException alreadyEnding) {
      // The hook is running, and finds nothing left to do.
    }
  }

  private synchronized void discard() {
    discarded = true;
    FileUtils.deleteQuietly(path.toFile());
  }

  private static boolean isAbandoned(Path entry) {
    String name = entry.getFileName().toString();
    return name.matches("\\.draft-\\d{1,18}")
        && ProcessHandle.of(Long.parseLong(name.substring(PREFIX.length()))).isEmpty();
  }
}
