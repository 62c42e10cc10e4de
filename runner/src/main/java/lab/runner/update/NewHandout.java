package lab.runner.update;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import lab.harness.files.FileTree;
import lab.harness.text.LabError;
import lab.harness.text.Printable;
import lab.runner.course.Solutions;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.ChecksumInputStream;

/** Finds the one handout in a folder or a zip, at any depth, and copies its files out. */
final class NewHandout {
  private static final long MAX_BYTES = 2_000_000_000L;

  /** Every handout has this file, and the whole kit does not. */
  private static final String LANDMARK = Solutions.HANDOUT_STUBS + "/lab/Todo.java";

  private static final Pattern NOT_PART_OF_IT =
      Pattern.compile("(^|/)(\\.lab|\\.git|target|target-ide|__MACOSX)/|(^|/)\\.DS_Store$");

  private final Path source;
  private final SortedMap<String, IOSupplier<InputStream>> files = new TreeMap<>();
  private long bytes;

  private NewHandout(Path source) {
    this.source = source;
  }

  static void copy(Path source, Path folder) throws IOException {
    NewHandout handout = new NewHandout(source);
    if (Files.isDirectory(source)) {
      Path top = source.toRealPath();
      for (Path file : FileTree.files(top)) {
        handout.add(
            top.relativize(file).toString(), Files.size(file), () -> Files.newInputStream(file));
      }
      handout.copyTo(folder);
      return;
    }
    try (ZipFile zip = open(source)) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        if (!entry.isDirectory()) {
          handout.add(entry.getName(), entry.getSize(), () -> checked(zip, entry));
        }
      }
      handout.copyTo(folder);
    }
  }

  private static ZipFile open(Path source) {
    try {
      return ZipFile.builder().setPath(source).get();
    } catch (IOException e) {
      throw new LabError(
          source + " is not a folder or a whole zip. Check the path, or download it again.");
    }
  }

  /** Reading it fails if the download was damaged. */
  private static InputStream checked(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    return ChecksumInputStream.builder()
        .setInputStream(zip.getInputStream(entry))
        .setChecksum(new CRC32())
        .setExpectedChecksumValue(entry.getCrc())
        .setCountThreshold(entry.getSize())
        .get();
  }

  private void add(String name, long size, IOSupplier<InputStream> content) {
    String path = name.replace('\\', '/');
    if (!NOT_PART_OF_IT.matcher(path).find()) {
      files.put("/" + path, content);
      bytes += size;
    }
  }

  private void copyTo(Path folder) throws IOException {
    List<String> tops =
        files.keySet().stream()
            .filter(path -> path.endsWith("/" + LANDMARK))
            .map(path -> path.substring(0, path.length() - LANDMARK.length()))
            .toList();
    if (tops.size() != 1) {
      throw new LabError(
          source
              + " holds "
              + tops.size()
              + " handouts. Name the zip or the folder of one: your own.");
    }
    String top = tops.get(0);
    if (!files.containsKey(top + "harness/pom.xml")) {
      throw new LabError(source + " is from an older version of the lab. Name the newer handout.");
    }
    if (bytes > MAX_BYTES) {
      throw new LabError(source + " holds more than 2 GB, which is too large for a handout.");
    }
    for (var file : files.subMap(top, top + Character.MAX_VALUE).entrySet()) {
      Path target = folder.resolve(file.getKey().substring(top.length())).normalize();
      if (!target.startsWith(folder)) {
        throw new LabError(
            source + " has a file outside the handout: " + Printable.text(file.getKey()));
      }
      FileUtils.copyInputStreamToFile(file.getValue().get(), target.toFile());
    }
    folder.resolve("lab").toFile().setExecutable(true, false);
  }
}
