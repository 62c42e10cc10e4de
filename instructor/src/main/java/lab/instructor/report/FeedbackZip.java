package lab.instructor.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import lab.instructor.grading.Grade;
import lab.instructor.grading.Gradebook;
import lab.instructor.intake.SubmissionIndex;

/** The students' feedback, under the names by which Canvas and Moodle know whose it is. */
final class FeedbackZip {
  private FeedbackZip() {}

  /** It writes nothing if the download came from neither. */
  static void write(Gradebook book, SubmissionIndex index, Path file) throws IOException {
    Map<String, byte[]> entries = new TreeMap<>();
    for (Grade grade : book.grades()) {
      Optional<String> name = index.feedbackName(grade.student());
      if (name.isPresent() && grade.score().isPresent()) {
        byte[] text = Feedback.of(book, grade).getBytes(UTF_8);
        // Canvas shows the file under the name of the student's upload, so a zip must be a zip.
        boolean isZip = name.get().toLowerCase(Locale.ROOT).endsWith(".zip");
        entries.put(name.get(), isZip ? zip(Map.of("feedback.txt", text)) : text);
      }
    }
    if (!entries.isEmpty()
        || index.students().stream().anyMatch(one -> index.feedbackName(one).isPresent())) {
      Files.write(file, zip(entries));
    }
  }

  private static byte[] zip(Map<String, byte[]> entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        // With one time for all, the same feedback gives the same bytes.
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }
}
