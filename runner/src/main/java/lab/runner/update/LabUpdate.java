package lab.runner.update;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lab.harness.course.Course;
import lab.harness.files.FileTree;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import lab.harness.text.Printable;
import lab.runner.course.Solutions;
import org.apache.commons.io.FileUtils;

/**
 * An update that is prepared in {@code .lab/update}, and has not touched the lab yet. The lists
 * have paths from the top of the lab.
 *
 * @param outdatedAnswers the student's files that stay, although their stubs have changed
 * @param backup the folder that gets a copy of each file that is replaced or removed
 */
public record LabUpdate(
    Course course,
    List<String> added,
    List<String> replaced,
    List<String> removed,
    List<String> outdatedAnswers,
    Path backup) {

  /** An old file left in one of these would break the build. Elsewhere, old files stay. */
  private static final List<String> TOOL_FOLDERS =
      List.of("harness/src", "jshell/src", "runner/src");

  /** Compares the lab with the handout in {@code source}, which is a zip or a folder. */
  public static LabUpdate prepare(Course course, Path source) throws IOException {
    if (new Solutions(course).arePresent()) {
      throw new LabError(
          "This is the whole kit, and not a handout. Update it with git: see CHANGELOG.md.");
    }
    Course handout = new Course(staged(course));
    FileUtils.deleteDirectory(handout.root().toFile());
    NewHandout.copy(source, handout.root());
    requireSameStudent(course, handout);
    if (Files.exists(course.handbook()) && Files.exists(handout.handbook())) {
      TextFile.write(
          handout.handbook(),
          HandbookMerge.of(TextFile.read(course.handbook()), TextFile.read(handout.handbook())));
    }

    List<String> added = new ArrayList<>();
    List<String> replaced = new ArrayList<>();
    List<String> outdatedAnswers = new ArrayList<>();
    List<String> removed = new ArrayList<>();
    for (String folder : TOOL_FOLDERS) {
      removed.addAll(paths(course, folder));
      removed.removeAll(paths(handout, folder));
    }
    Map<String, String> oldStubs = new Solutions(course).stubs();
    for (String path : paths(handout, "")) {
      Path mine = course.root().resolve(path);
      Path theirs = handout.root().resolve(path);
      if (Files.notExists(mine)) {
        added.add(path);
      } else if (Files.mismatch(mine, theirs) < 0) {
        Files.delete(theirs);
      } else if (path.startsWith(Course.STUDENT_SOURCES)
          && !TextFile.read(mine).equals(oldStubs.get(path))) {
        if (!TextFile.read(theirs).equals(oldStubs.get(path))) {
          outdatedAnswers.add(path);
        }
        Files.delete(theirs);
      } else {
        replaced.add(path);
      }
    }
    Path backup =
        Stream.iterate(1, number -> number + 1)
            .map(number -> course.root().resolve(".lab/backups/update-" + number))
            .filter(Files::notExists)
            .findFirst()
            .orElseThrow();
    return new LabUpdate(course, added, replaced, removed, outdatedAnswers, backup);
  }

  /**
   * Makes the backup, and marks the update as ready. From then on, any start of the lab ends it.
   */
  public void commit() throws IOException {
    for (String path : Stream.concat(replaced.stream(), removed.stream()).toList()) {
      FileUtils.copyFile(course.root().resolve(path).toFile(), backup.resolve(path).toFile());
    }
    for (String path : Stream.concat(replaced.stream(), added.stream()).toList()) {
      requireWritable(course.root().resolve(path));
    }
    TextFile.write(staged(course).resolveSibling("ready"), String.join("\n", removed));
  }

  private static void requireWritable(Path file) {
    Path folder =
        Stream.iterate(file.getParent(), Path::getParent)
            .filter(Files::exists)
            .findFirst()
            .orElseThrow();
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new LabError(
          "The update needs to write into " + folder + ", and cannot. Nothing was changed.");
    }
  }

  private static void requireSameStudent(Course course, Course handout) throws IOException {
    if (Files.exists(course.submissionName())
        && Files.exists(handout.submissionName())
        && !TextFile.read(course.submissionName())
            .equals(TextFile.read(handout.submissionName()))) {
      String name = TextFile.read(handout.submissionName()).strip().replaceFirst("\\.zip$", "");
      throw new LabError("That handout was made for " + Printable.text(name) + ". Name your own.");
    }
  }

  private static Path staged(Course course) {
    return course.root().resolve(".lab/update/new");
  }

  private static List<String> paths(Course lab, String folder) throws IOException {
    return FileTree.files(lab.root().resolve(folder)).stream()
        .map(file -> lab.root().relativize(file).toString().replace('\\', '/'))
        .toList();
  }
}
