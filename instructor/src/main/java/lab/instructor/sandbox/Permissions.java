package lab.instructor.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;

/** What users other than a file's owner and group may do with it. */
final class Permissions {
  private Permissions() {}

  static boolean othersCanRead(Path file) throws IOException {
    for (Path above = file.getParent(); above != null; above = above.getParent()) {
      if (!Files.getPosixFilePermissions(above).contains(PosixFilePermission.OTHERS_EXECUTE)) {
        return false;
      }
    }
    return Files.getPosixFilePermissions(file).contains(PosixFilePermission.OTHERS_READ);
  }

  /** For a folder of the grader's own, with all that is in it, whatever the umask is. */
  static void openToRead(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.toList()) {
        String mode = Files.isDirectory(path) ? "rwxr-xr-x" : "rw-r--r--";
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
      }
    }
  }

  /** Does {@code chmod o-rwx} on {@code path}, or on all of it that is not {@code kept} open. */
  static void close(Path path, List<Path> kept) throws IOException {
    if (kept.contains(path) || Files.notExists(path)) {
      return;
    }
    if (kept.stream().anyMatch(open -> open.startsWith(path))) {
      try (Stream<Path> entries = Files.list(path)) {
        for (Path entry : entries.filter(other -> !Files.isSymbolicLink(other)).toList()) {
          close(entry, kept);
        }
      }
      return;
    }
    int mode = (int) Files.getAttribute(path, "unix:mode");
    if ((mode & 07) != 0) {
      Files.setAttribute(path, "unix:mode", mode & 07770);
    }
  }
}
