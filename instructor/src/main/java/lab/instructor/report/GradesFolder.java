package lab.instructor.report;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lab.generator.publish.StagingFolder;
import lab.harness.course.Course;
import lab.harness.files.FileTree;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import lab.instructor.grading.Grade;
import lab.instructor.grading.Gradebook;
import lab.instructor.grading.GradingSeed;
import lab.instructor.intake.SubmissionIndex;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The folder that grading writes into. It remembers the seed and the results, so the same command
 * goes on where it stopped. What a run replaces is kept in {@code earlier/}.
 */
public final class GradesFolder implements Closeable {

  private static final String LOCK = ".lock";

  private final Path path;
  private final FileChannel lock;

  private GradesFolder(Path path, FileChannel lock) {
    this.path = path;
    this.lock = lock;
  }

  /** {@code path} must be new, empty, or the folder of an earlier run. */
  public static GradesFolder open(Path path) throws IOException {
    if (Files.isRegularFile(path)) {
      throw new LabError(path + " is a file. Name a folder with --out.");
    }
    try (Stream<Path> entries = Files.list(Files.createDirectories(path))) {
      if (GradingSeed.in(path) == null
          && entries.anyMatch(
              entry -> !entry.getFileName().toString().matches("\\.(DS_Store|lock|.*draft.*)"))) {
        throw new LabError(
            path + " is not empty, and holds no earlier grading. Name a new folder with --out.");
      }
    }
    FileChannel lock =
        FileChannel.open(path.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      throw new LabError("Another run is grading into " + path + ". Wait until it ends.");
    }
    return new GradesFolder(path.toAbsolutePath(), lock);
  }

  /** The seed of the earlier run. In a new folder, it records the {@code given} or a new one. */
  public long seed(@Nullable Long given) throws IOException {
    Long recorded = GradingSeed.in(path);
    if (recorded == null) {
      long seed = given == null ? GradingSeed.random() : given;
      GradingSeed.write(seed, path);
      return seed;
    }
    if (given != null && !given.equals(recorded)) {
      throw new LabError(
          "%s was graded with the seed %d.\nLeave --seed out, or name a new folder with --out."
              .formatted(path, recorded));
    }
    return recorded;
  }

  public Path results() {
    return path.resolve("results");
  }

  /** {@code stubs} are the files that students started from. */
  public void write(
      Gradebook book,
      SubmissionIndex index,
      Optional<PlatformImport> platform,
      Map<String, String> stubs)
      throws IOException {
    try (StagingFolder staging = StagingFolder.in(path)) {
      Path top = staging.path();
      ClassReport report = new ClassReport(book, stubs);
      TextFile.write(top.resolve("grades.csv"), GradesCsv.of(book));
      TextFile.write(top.resolve("report.html"), report.html());
      writeCode(top.resolve("starter-code"), stubs, Map.of());
      Files.createDirectory(top.resolve("sources"));
      for (Grade grade : book.grades()) {
        String name = grade.student().fileName();
        TextFile.write(top.resolve("feedback").resolve(name + ".txt"), Feedback.of(book, grade));
        TextFile.write(top.resolve("students").resolve(name + ".html"), report.html(grade));
        writeCode(top.resolve("sources").resolve(name), grade.sources(), stubs);
      }
      if (platform.isPresent()) {
        TextFile.write(top.resolve(platform.get().fileName()), platform.get().csv(book));
      }
      FeedbackZip.write(book, index, top.resolve("feedback.zip"));
      publish(staging);
    }
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  /** The instructor may have edited a grade or a comment, so whatever changes is copied first. */
  private void publish(StagingFolder staging) throws IOException {
    List<Path> staged;
    try (Stream<Path> entries = Files.list(staging.path())) {
      staged = entries.toList();
    }
    List<Path> old =
        staged.stream().map(one -> path.resolve(one.getFileName())).filter(Files::exists).toList();
    int number = 1;
    while (Files.exists(path.resolve("earlier/" + number))) {
      number++;
    }
    for (Path entry : old) {
      for (Path file : FileTree.files(entry)) {
        Path name = path.relativize(file);
        Path next = staging.path().resolve(name);
        if (Files.notExists(next) || Files.mismatch(file, next) >= 0) {
          FileUtils.copyFile(
              file.toFile(), path.resolve("earlier/" + number).resolve(name).toFile());
        }
      }
    }
    staging.replace(old, staged);
  }

  private static void writeCode(Path folder, Map<String, String> files, Map<String, String> given)
      throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      if (!file.getValue().equals(given.get(file.getKey()))) {
        // Every locale can spell such a name.
        String name =
            file.getKey()
                .substring(Course.STUDENT_SOURCES.length() + 1)
                .replaceAll("[^\\w/.]", "_");
        TextFile.write(folder.resolve(name), file.getValue());
      }
    }
  }
}
