package lab.instructor.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lab.harness.course.Course;

/** What is taken from the files that one student handed in. */
public sealed interface Submission {
  /** Nothing can be scored. The {@code reason} starts with a word that sums it up. */
  record Withheld(String reason) implements Submission {}

  /**
   * @param sources by their path in a lab, as an attempt takes them
   * @param notes what was left out or put right, for the student and the instructor
   */
  record Sources(Map<String, String> sources, List<String> notes) implements Submission {}

  /** The work in one student's folder or zip. */
  static Submission read(Path place, Course course) throws IOException {
    return SubmissionExtractor.read(
        () ->
            Files.isDirectory(place)
                ? HandedInFile.in(place)
                : List.of(HandedInFile.at("/" + place.getFileName(), place)),
        course);
  }

  default Submission noting(List<String> more) {
    return this instanceof Sources work
        ? new Sources(work.sources(), Stream.concat(more.stream(), work.notes().stream()).toList())
        : this;
  }
}
