package lab.instructor.intake;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lab.harness.course.Course;
import lab.harness.text.LabError;
import lab.instructor.roster.Platform;
import lab.instructor.roster.Roster;
import lab.instructor.roster.Student;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A download, sorted by student. */
public final class SubmissionIndex {
  /** Such as "Monday, 1 February 2027, 11:59 PM", or "23:59" on a site with a 24-hour clock. */
  private static final DateTimeFormatter MOODLE_TIME =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .appendPattern("EEEE, d MMMM uuuu, [h:mm a][H:mm]")
          .toFormatter(Locale.US);

  private final Roster roster;
  private final Map<Student, List<Upload>> byStudent = new LinkedHashMap<>();
  private final List<String> unmatched = new ArrayList<>();
  private final String title;

  /** {@code name} is null for a folder or zip that is simply named after its student. */
  private record Upload(Download.Entry entry, @Nullable UploadName name) {}

  /** With no roster, the students are those that the names in the download give. */
  public SubmissionIndex(Download download, Roster roster) {
    this.roster = roster;
    roster.students().forEach(student -> byStudent.put(student, new ArrayList<>()));
    OwnerFinder finder = new OwnerFinder(roster, download.entries());
    title = StringUtils.chop(finder.blackboardTitle());
    Map<String, Student> spellings = new HashMap<>();
    for (Download.Entry entry : download.entries()) {
      Optional<Student> owner = finder.owner(entry);
      if (owner.isEmpty()) {
        unmatched.add(entry.name());
        continue;
      }
      Student student = spellings.computeIfAbsent(owner.get().identity(), first -> owner.get());
      byStudent
          .computeIfAbsent(student, first -> new ArrayList<>())
          .add(new Upload(entry, finder.upload(entry)));
    }
    if (byStudent.values().stream().allMatch(List::isEmpty)) {
      throw new LabError(
          roster.platform() != null
              ? "Nothing in %s has an id from the roster.\nDownload both from the same assignment."
                  .formatted(download.path())
              : "%s holds no folder or zip%s.\nGive each student one, named after them."
                  .formatted(
                      download.path(),
                      roster.rows().isEmpty() ? "" : " that is named as in the roster"));
    }
  }

  public List<Student> students() {
    return List.copyOf(byStudent.keySet());
  }

  /** The names of the entries that are nobody's, or are neither a folder nor a zip. */
  public List<String> unmatched() {
    return unmatched;
  }

  /** The assignment's title, which only Blackboard puts into the names. Else it is empty. */
  public String title() {
    return title;
  }

  public Submission of(Student student, Course course) throws IOException {
    List<Upload> all = byStudent.getOrDefault(student, List.of());
    if (all.isEmpty()) {
      return new Submission.Withheld("missing: no submission has this name");
    }
    List<UploadName> names = names(all);
    if (all.size() > 1
        && (names.size() < all.size()
            || names.stream().map(UploadName::id).distinct().count() > 1)) {
      return new Submission.Withheld(
          "doubled: " + all.stream().map(upload -> upload.entry().name()).collect(joining(", ")));
    }
    List<Upload> latest = latest(student);
    return SubmissionExtractor.read(() -> files(latest), course)
        .noting(
            latest.size() < all.size()
                ? List.of("resubmitted: the last upload counts")
                : List.of());
  }

  public Arrival arrival(Student student) {
    List<UploadName> names = names(latest(student));
    if (names.isEmpty()) {
      return Arrival.UNKNOWN;
    }
    return switch (names.get(0).platform()) {
      case CANVAS -> new Arrival(null, names.stream().anyMatch(UploadName::isLate));
      case BLACKBOARD -> new Arrival(names.get(0).time(), null);
      case MOODLE -> new Arrival(moodleTime(student), null);
    };
  }

  /** The name under which the platform takes a file of feedback back, if it does. */
  public Optional<String> feedbackName(Student student) {
    for (Upload upload : latest(student)) {
      UploadName name = upload.name();
      if (name != null && name.platform() == Platform.MOODLE) {
        return Optional.of(
            "%s_%s_assignsubmission_file_/feedback.txt".formatted(student.fileName(), name.id()));
      }
      if (name != null && name.platform() == Platform.CANVAS && name.serial() > 0) {
        return Optional.of(upload.entry().name());
      }
    }
    return Optional.empty();
  }

  private @Nullable LocalDateTime moodleTime(Student student) {
    try {
      return LocalDateTime.parse(roster.cell(student, "Last modified (submission)"), MOODLE_TIME);
    } catch (DateTimeParseException notGiven) {
      return null;
    }
  }

  private List<Upload> latest(Student student) {
    List<Upload> all = byStudent.getOrDefault(student, List.of());
    return all.stream()
        .filter(upload -> names(all).stream().noneMatch(other -> replaces(other, upload.name())))
        .toList();
  }

  /** Blackboard's later attempt replaces all files, and Canvas's later file one of its name. */
  private static boolean replaces(UploadName later, @Nullable UploadName earlier) {
    return earlier != null
        && later.serial() > earlier.serial()
        && (later.platform() == Platform.BLACKBOARD
            || SubmissionExtractor.originalName(later.file())
                .equals(SubmissionExtractor.originalName(earlier.file())));
  }

  private static List<UploadName> names(List<Upload> uploads) {
    return uploads.stream().flatMap(upload -> Stream.ofNullable(upload.name())).toList();
  }

  private static List<HandedInFile> files(List<Upload> uploads) throws IOException {
    List<HandedInFile> files = new ArrayList<>();
    for (Upload upload : uploads) {
      UploadName name = upload.name();
      String folder = uploads.size() > 1 ? "/" + upload.entry().name() : "";
      for (HandedInFile file : upload.entry().files().get()) {
        files.add(
            upload.entry().isFolder()
                ? file.movedTo(folder + file.path())
                : file.movedTo(name == null ? file.path() : "/" + name.file()));
      }
    }
    return files;
  }
}
