package lab.instructor.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import lab.harness.course.Course;
import lab.harness.files.FileTree;
import lab.harness.files.TextFile;
import lab.runner.course.Solutions;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.function.IOSupplier;

/**
 * The Java files in a folder or a zip, and in zips within it. They are read into memory and never
 * unpacked, so no name in a zip can lead anywhere.
 */
final class JavaFiles {
  private static final int MAX_MEGABYTES = 20;
  private static final int MAX_KILOBYTES_OF_A_SOURCE = 200;
  private static final int MAX_FILES = 20_000;
  private static final int MAX_ZIPS_DEEP = 2;
  private static final Pattern NOT_THE_STUDENTS =
      Pattern.compile(
          "/(\\.[^./]|__MACOSX/|target/|src/test/|%s/|%s/)"
              .formatted(Course.SOLUTION_SOURCES, Solutions.HANDOUT_STUBS));

  private final SortedMap<String, String> texts = new TreeMap<>();
  private int bytesLeft = MAX_MEGABYTES * 1_000_000;
  private int filesLeft = MAX_FILES;

  private JavaFiles() {}

  /** Each file's text by its path, which starts with a slash. */
  static SortedMap<String, String> in(Path submission) throws IOException, SubmissionTooLarge {
    JavaFiles found = new JavaFiles();
    if (Files.isDirectory(submission)) {
      Path top = submission.toRealPath();
      for (Path file : FileTree.files(top)) {
        // A link could lead to the solutions, or to another student's work.
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
          found.take("/" + top.relativize(file), () -> Files.newInputStream(file), 0);
        }
      }
    } else {
      found.takeZip("/", ZipFile.builder().setPath(submission), 1);
    }
    return found.texts;
  }

  static boolean isZip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  private void takeZip(String prefix, ZipFile.Builder source, int depth)
      throws IOException, SubmissionTooLarge {
    try (ZipFile zip = source.get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        if (!entry.isUnixSymlink()) {
          take(prefix + entry.getName(), () -> zip.getInputStream(entry), depth);
        }
      }
    }
  }

  private void take(String name, IOSupplier<InputStream> content, int depth)
      throws IOException, SubmissionTooLarge {
    String path = name.replace('\\', '/');
    if (--filesLeft < 0) {
      throw new SubmissionTooLarge("it holds more than " + MAX_FILES + " files");
    }
    if (NOT_THE_STUDENTS.matcher(path).find()) {
      return;
    }
    if (path.endsWith(".java")) {
      byte[] bytes = read(content);
      if (bytes.length > MAX_KILOBYTES_OF_A_SOURCE * 1_000) {
        throw new SubmissionTooLarge(path + " is larger than " + MAX_KILOBYTES_OF_A_SOURCE + " kB");
      }
      texts.put(path, TextFile.decode(bytes));
    } else if (isZip(path) && depth < MAX_ZIPS_DEEP) {
      takeZip(path + "/", ZipFile.builder().setByteArray(read(content)), depth + 1);
    }
  }

  private byte[] read(IOSupplier<InputStream> content) throws IOException, SubmissionTooLarge {
    try (InputStream in = content.get()) {
      byte[] bytes = in.readNBytes(bytesLeft + 1);
      bytesLeft -= bytes.length;
      if (bytesLeft < 0) {
        throw new SubmissionTooLarge(
            "its Java files and zips come to more than " + MAX_MEGABYTES + " MB");
      }
      return bytes;
    }
  }
}
