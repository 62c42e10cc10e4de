package lab.instructor.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import lab.harness.files.FileTree;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A file in a folder or in a zip. Nothing is ever unpacked, so no name in a zip can lead anywhere.
 *
 * @param path with forward slashes, and one at its start
 * @param onDisk null for a file in a zip
 */
record HandedInFile(String path, IOSupplier<InputStream> content, @Nullable Path onDisk) {
  static HandedInFile at(String path, Path file) {
    return new HandedInFile(path, () -> Files.newInputStream(file), file);
  }

  /** Links are left out: one could lead to the solutions, or to another student's work. */
  static List<HandedInFile> in(Path folder) throws IOException {
    Path top = folder.toRealPath();
    return FileTree.files(top).stream()
        .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
        .map(file -> at(slashed(top.relativize(file).toString()), file))
        .toList();
  }

  static List<HandedInFile> in(ZipFile zip) {
    return Collections.list(zip.getEntries()).stream()
        .filter(entry -> !entry.isUnixSymlink())
        .map(
            entry ->
                new HandedInFile(slashed(entry.getName()), () -> zip.getInputStream(entry), null))
        .filter(file -> !file.path.endsWith("/"))
        .toList();
  }

  static boolean isZip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  HandedInFile movedTo(String other) {
    return new HandedInFile(other, content, onDisk);
  }

  /** Some of Windows's tools write backslashes into a zip. */
  private static String slashed(String name) {
    return "/" + name.replace('\\', '/').replaceFirst("^\\.?/+", "");
  }
}
