package lab.instructor.intake;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import lab.harness.course.Course;

/** What is taken from one student's folder or zip. */
public sealed interface Submission {
  /** Nothing can be scored. The {@code reason} starts with a word that sums it up. */
  record Withheld(String reason) implements Submission {}

  /**
   * @param sources by their path in a lab, as an attempt takes them
   * @param strays files that are named almost like an exercise, and were not taken for one
   */
  record Sources(Map<String, String> sources, List<String> strays) implements Submission {}

  /** The student's exercises in {@code place}, with any classes of their own beside them. */
  static Submission read(Path place, Course course) throws IOException {
    SortedMap<String, String> files;
    try {
      files = JavaFiles.in(place);
    } catch (SubmissionTooLarge tooLarge) {
      return new Withheld("too large: " + tooLarge.getMessage());
    } catch (IOException damaged) {
      return new Withheld("unreadable: a zip is damaged or encrypted, or a file is locked");
    }
    return new SubmissionExtractor(course, files).submission();
  }
}
