package lab.generator.publish;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import lab.harness.files.ProcessFolder;
import lab.harness.text.LabError;
import org.apache.commons.io.FileUtils;

/**
 * A hidden folder in which output is written before it is moved into place, so that nobody sees
 * half of it. Closing removes the folder, and so does Ctrl-C.
 */
public final class StagingFolder implements Closeable {
  private static final String PREFIX = ".draft-";

  private final Path path;
  private final Thread onInterrupt = new Thread(this::discard);
  private boolean finished;

  private record Move(Path from, Path to) {}

  private StagingFolder(Path path) {
    this.path = path;
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** One among the system's temporary files, for what is never published. */
  public static StagingFolder temporary() throws IOException {
    return new StagingFolder(Files.createTempDirectory("lab"));
  }

  /** Makes one in {@code folder}, and removes any that a killed process left there. */
  public static StagingFolder in(Path folder) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new LabError(folder + " is a file. Name a folder with --out.");
    }
    return new StagingFolder(ProcessFolder.create(folder, PREFIX));
  }

  /** Where to write. */
  public Path path() {
    return path;
  }

  /** Moves everything into the folder above. It replaces nothing. */
  public void publish() throws IOException {
    try (Stream<Path> entries = Files.list(path)) {
      replace(List.of(), entries.toList());
    }
  }

  /**
   * Takes the {@code old} files away, and moves the {@code staged} ones into the folder above. If a
   * move fails, all earlier moves are undone. Ctrl-C takes effect before or after all of it.
   */
  public synchronized void replace(List<Path> old, List<Path> staged) throws IOException {
    if (finished) {
      throw new InterruptedIOException("stopped before the end");
    }
    Path backup = Files.createTempDirectory(path, ".old");
    List<Move> moves = new ArrayList<>();
    for (Path file : old) {
      moves.add(new Move(file, backup.resolve(moves.size() + "-" + file.getFileName())));
    }
    for (Path file : staged) {
      moves.add(new Move(file, path.resolveSibling(path.relativize(file))));
    }
    Deque<Move> done = new ArrayDeque<>();
    try {
      for (Move move : moves) {
        FileUtils.createParentDirectories(move.to().toFile());
        Files.move(move.from(), move.to());
        done.push(move);
      }
    } catch (IOException failure) {
      undo(done, backup);
      throw failure;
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

  private void undo(Deque<Move> latestFirst, Path backup) {
    try {
      for (Move move : latestFirst) {
        Files.move(move.to(), move.from());
      }
    } catch (IOException failure) {
      // The backup is the only copy of those files now, so closing must not delete it.
      finished = true;
      throw new LabError(
          "The old files could not all be put back (%s).\nThe rest are in %s. Copy them from there."
              .formatted(failure.getMessage(), backup));
    }
  }

  private synchronized void discard() {
    if (!finished) {
      finished = true;
      FileUtils.deleteQuietly(path.toFile());
    }
  }
}
