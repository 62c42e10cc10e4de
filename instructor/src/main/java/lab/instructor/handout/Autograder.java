package lab.instructor.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lab.generator.plan.Plan;
import lab.generator.publish.StagingFolder;
import lab.harness.course.Course;
import lab.harness.files.FileTree;
import lab.harness.verdict.ExerciseId;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Gradescope's zip: a handout that can also grade, and the two scripts that Gradescope calls.
 *
 * @param handout the plan of the students' data, or null if they have the kit's own
 * @param seed of the grading data, or null for a new one at each submission
 */
public record Autograder(
    Course kit, List<ExerciseId> exercises, @Nullable Plan handout, @Nullable Long seed) {
  private static final List<String> SCRIPTS = List.of("setup.sh", "run_autograder");

  public void write(Path file) throws IOException {
    try (StagingFolder source = StagingFolder.temporary();
        ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      new Handout(kit, exercises, Edition.GRADER).write(source.path(), handout);
      Map<String, String> values = Map.of("options", seed == null ? "" : " --seed " + seed);
      for (String script : SCRIPTS) {
        Files.writeString(source.path().resolve(script), Handout.fill(script, values));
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
}
