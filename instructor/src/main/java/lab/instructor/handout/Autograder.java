package lab.instructor.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lab.generator.publish.StagingFolder;
import lab.harness.course.Course;
import lab.harness.files.FileTree;
import lab.harness.files.TextFile;
import lab.instructor.assignment.Assignment;
import lab.instructor.assignment.AssignmentText;
import lab.instructor.assignment.Rubric;
import lab.instructor.grading.GradingSeed;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Gradescope's zip: a handout that can also grade, and the two scripts that Gradescope calls.
 *
 * @param seed of the grading data, or null for a new one at each submission
 */
public record Autograder(Course kit, Assignment assignment, @Nullable Long seed) {
  /** The assignment file, at the top of the zip. */
  public static final String ASSIGNMENT = "assignment.yaml";

  private static final List<String> SCRIPTS = List.of("setup.sh", "run_autograder");

  public void write(Path file) throws IOException {
    try (StagingFolder source = StagingFolder.temporary();
        ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      new Handout(kit, assignment.exercises(), Edition.GRADER)
          .write(source.path(), assignment.sharedPlan());
      writeSettings(source.path());
      for (String script : SCRIPTS) {
        Files.writeString(source.path().resolve(script), Handout.fill(script, Map.of()));
      }
      for (Path part : FileTree.files(source.path())) {
        String name = source.path().relativize(part).toString().replace('\\', '/');
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        boolean runs = SCRIPTS.contains(name) || name.equals("lab");
        entry.setUnixMode(
            UnixStat.FILE_FLAG | (runs ? UnixStat.DEFAULT_DIR_PERM : UnixStat.DEFAULT_FILE_PERM));
        zip.putArchiveEntry(entry);
        Files.copy(part, zip);
        zip.closeArchiveEntry();
      }
    }
  }

  /** The seed is in a file, because any process can read a command line. */
  private void writeSettings(Path top) throws IOException {
    Rubric rubric = Rubric.of(assignment, kit);
    List<Path> tests = new ArrayList<>();
    for (Path test : assignment.extraTests()) {
      String name = String.valueOf(test.getFileName());
      if (assignment.exercises().stream().anyMatch(one -> one.test().endsWith("/" + name))) {
        tests.add(top.resolve("extra-tests/" + tests.size() + "/" + name));
        TextFile.write(tests.get(tests.size() - 1), TextFile.read(test));
      }
    }
    Assignment packed = Assignment.of(assignment.exercises()).withScoring(Map.of(), tests);
    Path file = top.resolve(ASSIGNMENT);
    TextFile.write(file, AssignmentText.of(packed, rubric, file));
    if (seed != null) {
      GradingSeed.write(seed, top);
    }
  }
}
