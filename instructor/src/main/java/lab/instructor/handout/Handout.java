package lab.instructor.handout;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lab.generator.Generator;
import lab.generator.plan.Plan;
import lab.harness.course.Course;
import lab.harness.data.MarketContract;
import lab.harness.files.FileTree;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import lab.harness.text.Launcher;
import lab.harness.verdict.ExerciseId;
import lab.instructor.capstone.CapstoneTexts;
import lab.runner.course.Solutions;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A copy of the {@code kit} with some of its {@code exercises}, and without their solutions. */
public record Handout(Course kit, List<ExerciseId> exercises, Edition edition) {
  private static final Pattern EXERCISE_FILE = Pattern.compile("/Ex(\\d\\d)[^/]*$");
  private static final Pattern EDITOR_LEFTOVER = Pattern.compile("/[.#][^/]*$|~$");
  private static final Pattern MARKER = Pattern.compile("// *(TASK|SOLUTION ONLY|END)\\b");

  /** Writes it with the data of {@code plan}, or with the kit's own {@code data/} for null. */
  public Course write(Path folder, @Nullable Plan plan) throws IOException {
    Course copy = new Course(folder);
    // Derived, because exercises/src/main holds whatever the instructor last tried there.
    for (Map.Entry<String, String> stub : new Solutions(kit).stubs().entrySet()) {
      String path = stub.getKey();
      if (isWanted(path)) {
        requireUnsolved(path, stub.getValue());
        write(folder.resolve(path), stub.getValue());
        write(
            folder.resolve(path.replace(Course.STUDENT_SOURCES, Solutions.HANDOUT_STUBS)),
            stub.getValue());
      }
    }
    copyKit(folder);
    if (plan == null) {
      Generator.copy(kit.data().files(), copy.data().files());
    } else {
      Generator.generate(plan, copy.data().files());
    }
    write(folder.resolve("README.md"), fill("README.md", Map.of("first", numbers().get(0))));
    if (plan != null && !plan.contract().equals(MarketContract.STOCK)) {
      new CapstoneTexts(copy).follow(plan.contract());
    }
    new HandbookFigures(copy).refresh();
    new HandbookCutter(copy, numbers()).cut();
    if (edition == Edition.STUDENT && !exercises.equals(kit.exercises())) {
      new UnusedFiles(copy).remove();
    }
    return copy;
  }

  /** The resource {@code template} of this package, with its blanks filled in. */
  static String fill(String template, Map<String, String> values) throws IOException {
    return Mustache.compiler()
        .escapeHTML(false)
        .compile(TextFile.decode(IOUtils.toByteArray(Handout.class.getResource(template))))
        .execute(values);
  }

  List<String> numbers() {
    return exercises.stream().map(ExerciseId::number).toList();
  }

  private void copyKit(Path folder) throws IOException {
    for (String part : edition.parts()) {
      for (Path file : FileTree.files(kit.root().resolve(part))) {
        String path = kit.root().relativize(file).toString().replace('\\', '/');
        if (isWanted(path)) {
          FileUtils.copyFile(file.toFile(), folder.resolve(path).toFile());
        }
      }
    }
    folder.resolve("lab").toFile().setExecutable(true, false);
  }

  /** A mistyped marker would leave its solution in the stub. */
  private static void requireUnsolved(String path, String stub) {
    if (MARKER.matcher(stub).find()
        || EXERCISE_FILE.matcher(path).find() && !stub.contains("throw new Todo();")) {
      throw new LabError(
          "The markers in %s are not in order, so its stub would give the answer away.\nSee what %s check says."
              .formatted(
                  path.replace(Course.STUDENT_SOURCES, Course.SOLUTION_SOURCES), Launcher.LAB));
    }
  }

  private boolean isWanted(String path) {
    Matcher exercise = EXERCISE_FILE.matcher(path);
    return !EDITOR_LEFTOVER.matcher(path).find()
        && (!exercise.find() || numbers().contains(exercise.group(1)));
  }

  private static void write(Path file, String text) throws IOException {
    FileUtils.createParentDirectories(file.toFile());
    Files.writeString(file, text);
  }
}
