package lab.runner.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import lab.harness.files.SafeFile;
import lab.harness.text.LabError;

/** The zip that a student hands in. It replaces an earlier one, and no other file. */
public final class SubmissionZip {
  private static final String MARK = "Exercises of the lab on dirty CSV";

  private SubmissionZip() {}

  public static void write(Map<String, String> sources, Path file) throws IOException {
    if (Files.exists(file) && !isSubmission(file)) {
      throw new LabError(
          file + " exists, and is no earlier submission.\nName another file with --out.");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setComment(MARK);
      for (Map.Entry<String, String> source : sources.entrySet()) {
        zip.putNextEntry(new ZipEntry(source.getKey()));
        zip.write(source.getValue().getBytes(UTF_8));
      }
    }
    SafeFile.replace(file, bytes.toByteArray());
  }

  private static boolean isSubmission(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return MARK.equals(zip.getComment());
    } catch (ZipException notAZip) {
      return false;
    }
  }
}
