package lab.instructor.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import lab.generator.Generator;
import lab.generator.plan.Plan;
import lab.harness.course.Course;
import lab.harness.files.FileTree;
import lab.harness.spark.WorkFolder;
import lab.harness.text.LabError;
import lab.harness.text.Launcher;
import lab.harness.verdict.ExerciseId;
import lab.instructor.handout.HandbookFigures;
import lab.runner.course.Solutions;
import lab.runner.lesson.Lessons;

/** The files that are derived from others. Each check returns its problems. */
public record DerivedFiles(Course course) {
  /** The exercises' stubs, and the files such as Todo.java that the solutions mirror. */
  public List<String> stubsMatchSolutions() throws IOException {
    Map<String, String> derived = new Solutions(course).stubs();
    Map<String, String> committed = course.studentSources();
    Set<String> paths = new TreeSet<>(derived.keySet());
    paths.addAll(committed.keySet());
    List<String> problems = new ArrayList<>();
    for (String path : paths) {
      if (!derived.containsKey(path)) {
        problems.add(path + " has no twin in solutions/.");
      } else if (!derived.get(path).equals(committed.get(path))) {
        problems.add(path + " differs from what solutions/ gives.");
      }
    }
    if (!problems.isEmpty()) {
      problems.add(Launcher.LAB + " reset NN derives an exercise's stub. Copy any other file.");
    }
    return problems;
  }

  /** Data from an instructor's own seed must have the generator's files, each as it was written. */
  public List<String> dataMatchesGenerator() throws IOException {
    Path fresh = Files.createTempDirectory(WorkFolder.in(course.root()).path(), "data");
    Generator.generate(Plan.LESSON, fresh);
    Path data = course.data().files();
    Set<Path> names = new TreeSet<>();
    for (Path folder : List.of(fresh, data)) {
      FileTree.files(folder).stream()
          .filter(file -> !file.getFileName().toString().startsWith("."))
          .forEach(file -> names.add(folder.relativize(file)));
    }
    Path orders = data.relativize(course.data().file("partner/orders"));
    boolean isStock = isSame(data.resolve(orders), fresh.resolve(orders));
    List<String> problems = new ArrayList<>();
    for (Path name : names) {
      Path committed = data.resolve(name);
      Path generated = fresh.resolve(name);
      if (isStock
          ? !isSame(committed, generated)
          : Files.notExists(committed) || Files.notExists(generated)) {
        problems.add(course.root().relativize(committed) + " is not what the generator writes.");
      }
    }
    if (!problems.isEmpty()) {
      problems.add(
          Launcher.LAB
              + " generate"
              + (isStock ? "" : ", with your own options,")
              + " writes data/ again.");
    } else if (!isStock) {
      // Copying refuses a file or a key that has changed since it was generated.
      Generator.copy(data, fresh);
    }
    return problems;
  }

  private static boolean isSame(Path one, Path other) throws IOException {
    return Files.exists(one) && Files.exists(other) && Files.mismatch(one, other) < 0;
  }

  public List<String> handbookMatchesCourse() throws IOException {
    List<String> problems = new ArrayList<>();
    for (Path file : new HandbookFigures(course).stale().keySet()) {
      problems.add(
          "%s differs from the data that it quotes. %s generate refreshes it."
              .formatted(course.root().relativize(file), Launcher.LAB));
    }
    Lessons lessons = new Lessons(course);
    for (ExerciseId exercise : course.exercises()) {
      if (lessons.entry(exercise).isEmpty()) {
        problems.add("No heading in LAB.md starts with \"" + exercise.number() + " \".");
        continue;
      }
      try {
        lessons.of(exercise);
      } catch (LabError malformed) {
        problems.add(String.valueOf(malformed.getMessage()));
      }
    }
    return problems;
  }
}
