package lab.runner.watch;

import java.io.File;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import lab.harness.files.FileTree;
import lab.harness.files.TextFile;

/**
 * Notices saves by looking, because some mounts send no file events. The file being worked on is
 * compared by its text, since a coarse clock can give two saves the same time.
 */
final class SaveDetector {
  /** The other files are many and seldom change, so they get only every so many looks. */
  private static final int LOOKS_FOR_A_WIDE_ONE = 20;

  private final Path file;
  private final List<Path> folders;
  private Look settled;
  private Look latest;
  private int looks;

  private record Look(String text, long others) {}

  SaveDetector(Path file, List<Path> folders) throws IOException {
    this.file = file;
    this.folders = folders;
    settled = new Look(text(), others());
    latest = settled;
  }

  /**
   * Whether something has changed and come to rest. An editor that writes by rename, or empties the
   * file first, passes through states that nobody meant.
   */
  boolean look() throws IOException {
    boolean moving = latest.others() != settled.others();
    Look now =
        new Look(
            text(), moving || ++looks % LOOKS_FOR_A_WIDE_ONE == 0 ? others() : latest.others());
    boolean saved = now.equals(latest) && !now.equals(settled);
    latest = now;
    if (saved) {
      settled = now;
    }
    return saved;
  }

  private String text() throws IOException {
    try {
      return TextFile.read(file);
    } catch (NoSuchFileException betweenRenames) {
      return "";
    }
  }

  private long others() throws IOException {
    long sum = 0;
    for (Path folder : folders) {
      for (Path path : FileTree.files(folder)) {
        if (!path.equals(file)
            && path.getFileName().toString().matches("[^.].*\\.(java|csv|json)")) {
          File other = path.toFile();
          sum += path.hashCode() * (31 * other.lastModified() + other.length());
        }
      }
    }
    return sum;
  }
}
