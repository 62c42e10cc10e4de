package lab.instructor.intake;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lab.harness.course.Course;
import lab.harness.text.LabError;
import lab.instructor.intake.Submission.Withheld;
import lab.instructor.roster.Student;

/**
 * A folder of submissions, sorted by whose they are.
 *
 * @param unmatched the names of those that are nobody's, or are neither a folder nor a zip
 */
public record SubmissionIndex(Map<Student, List<Path>> byStudent, List<String> unmatched) {
  private static final Pattern CLUTTER =
      Pattern.compile("\\..*|__MACOSX|(?i:Thumbs\\.db|desktop\\.ini)");

  /** What a browser or a file manager adds to the name of a second copy. */
  private static final String COPY = "(?i)( ?\\(\\d+\\)|( -)? copy( \\d+)?)+$";

  /** What a course site adds to a student's name: {@code _4711_assignsubmission_file}. */
  private static final String UPLOAD = "(?i)(_late)?_\\d{4,}(_.*)?$";

  /** With an empty {@code roster}, each submission's own name is taken for its student's. */
  public static SubmissionIndex in(Path folder, List<Student> roster) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new LabError(
          folder + " is not a folder. Name one with a folder or a zip for each student.");
    }
    SubmissionIndex index = new SubmissionIndex(new LinkedHashMap<>(), new ArrayList<>());
    roster.forEach(student -> index.byStudent.put(student, new ArrayList<>()));
    try (Stream<Path> entries = Files.list(folder)) {
      entries
          .filter(entry -> !CLUTTER.matcher(name(entry)).matches())
          .sorted()
          .forEach(entry -> index.file(entry, !roster.isEmpty()));
    }
    if (index.byStudent.values().stream().allMatch(List::isEmpty)) {
      throw new LabError(
          "%s holds no folder or zip%s.\nGive each student one, named after them."
              .formatted(folder, roster.isEmpty() ? "" : " that is named as in the roster"));
    }
    return index;
  }

  public Submission of(Student student, Course course) throws IOException {
    List<Path> places = byStudent.getOrDefault(student, List.of());
    return switch (places.size()) {
      case 0 -> new Withheld("missing: nothing has this name");
      case 1 -> Submission.read(places.get(0), course);
      default ->
          new Withheld(
              "doubled: " + places.stream().map(SubmissionIndex::name).collect(joining(", ")));
    };
  }

  private void file(Path entry, boolean hasRoster) {
    String name = name(entry);
    if (name.contains("\uFFFD")) {
      throw new LabError(
          "This terminal's locale cannot read the name of %s.\nSet LC_ALL=C.UTF-8, or rename it."
              .formatted(entry));
    }
    String stem = name.replaceFirst("(?i)\\.zip$", "").replaceFirst(COPY, "");
    Optional<Student> owner =
        known(stem)
            .or(
                () ->
                    hasRoster
                        ? known(stem.replaceFirst(UPLOAD, ""))
                        : Optional.of(new Student(stem)))
            .filter(student -> Files.isDirectory(entry) || JavaFiles.isZip(name));
    owner.ifPresentOrElse(
        student -> byStudent.computeIfAbsent(student, first -> new ArrayList<>()).add(entry),
        () -> unmatched.add(name));
  }

  private Optional<Student> known(String name) {
    String identity = new Student(name).identity();
    return byStudent.keySet().stream().filter(other -> other.identity().equals(identity)).findAny();
  }

  private static String name(Path entry) {
    return String.valueOf(entry.getFileName());
  }
}
