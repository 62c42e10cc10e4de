package lab.instructor.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import lab.harness.course.Course;
import lab.harness.files.TextFile;
import lab.runner.course.Solutions;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.lang3.StringUtils;

/** The Java files of one submission, also those in zips, read into memory within limits. */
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
  static SortedMap<String, String> among(List<HandedInFile> files)
      throws IOException, SubmissionTooLarge {
    JavaFiles found = new JavaFiles();
    for (HandedInFile file : files) {
      found.take(file, 0);
    }
    return found.texts;
  }

  private void take(HandedInFile file, int depth) throws IOException, SubmissionTooLarge {
    String path = file.path();
    if (--filesLeft < 0) {
      throw new SubmissionTooLarge("it holds more than " + MAX_FILES + " files");
    }
    // Below the student's sources, "target" is a package like any other.
    String outside = StringUtils.substringBefore(path, Course.STUDENT_SOURCES);
    if (NOT_THE_STUDENTS.matcher(outside).find() || path.contains("/._")) {
      return;
    }
    if (path.endsWith(".java")) {
      byte[] bytes = read(file);
      if (bytes.length > MAX_KILOBYTES_OF_A_SOURCE * 1_000) {
        throw new SubmissionTooLarge(path + " is larger than " + MAX_KILOBYTES_OF_A_SOURCE + " kB");
      }
      texts.put(path, TextFile.decode(bytes));
    } else if (HandedInFile.isZip(path) && depth < MAX_ZIPS_DEEP) {
      ZipFile.Builder source = ZipFile.builder();
      Path onDisk = file.onDisk();
      try (ZipFile zip =
          (onDisk == null ? source.setByteArray(read(file)) : source.setPath(onDisk)).get()) {
        for (HandedInFile inner : HandedInFile.in(zip)) {
          take(inner.movedTo(path + inner.path()), depth + 1);
        }
      }
    }
  }

  private byte[] read(HandedInFile file) throws IOException, SubmissionTooLarge {
    try (InputStream in = file.content().get()) {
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
