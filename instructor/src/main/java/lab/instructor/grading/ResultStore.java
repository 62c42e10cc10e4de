package lab.instructor.grading;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import lab.harness.course.Course;
import lab.harness.files.FileTree;
import lab.harness.files.SafeFile;
import lab.harness.files.TextFile;
import lab.harness.verdict.ExerciseId;
import lab.instructor.assignment.GradedExercise;
import lab.instructor.roster.Student;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FilenameUtils;

/**
 * The results of earlier runs, in a file for each student. A result is used again only while all
 * that it depends on is the same: the code, the tests, the data and the kit.
 */
public final class ResultStore {
  private static final int FORMAT = 1;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path folder;
  private final GradingData data;
  private final String kit;
  private final Map<Student, Map<String, Result>> read = new HashMap<>();

  private record Result(String digest, ExerciseScore.Status status, List<TaskScore> tasks) {}

  private record Results(int format, Map<String, Result> exercises) {}

  public ResultStore(Path folder, Course course, GradingData data) throws IOException {
    this.folder = folder;
    this.data = data;
    List<String> parts = new ArrayList<>();
    for (String part : List.of("harness/src/main", "generator/src/main", "exercises/src/test")) {
      for (Path file : FileTree.files(course.root().resolve(part))) {
        // An exercise's own test counts for that exercise alone.
        if (!file.getFileName().toString().matches("\\..*|" + ExerciseId.NAME + "Test\\.java")) {
          parts.add(TextFile.read(file));
        }
      }
    }
    kit = digest(parts);
  }

  synchronized Optional<ExerciseScore> find(
      Student student, GradedExercise exercise, Map<String, String> sources) throws IOException {
    return Optional.ofNullable(results(student).get(exercise.id().number()))
        .filter(result -> result.digest().equals(digest(student, exercise, sources)))
        .map(result -> new ExerciseScore(exercise, result.status(), result.tasks()));
  }

  /** An open score is not kept, so the next run tries it again. */
  synchronized void save(Student student, ExerciseScore score, Map<String, String> sources)
      throws IOException {
    if (score.status() != ExerciseScore.Status.OPEN) {
      Map<String, Result> results = results(student);
      results.put(
          score.exercise().id().number(),
          new Result(digest(student, score.exercise(), sources), score.status(), score.tasks()));
      SafeFile.replace(file(student), JSON.writeValueAsBytes(new Results(FORMAT, results)));
    }
  }

  private Map<String, Result> results(Student student) throws IOException {
    Map<String, Result> results = read.get(student);
    if (results == null) {
      results = new TreeMap<>();
      read.put(student, results);
      try {
        Results stored = JSON.readValue(Files.readAllBytes(file(student)), Results.class);
        results.putAll(stored.format() == FORMAT ? stored.exercises() : Map.of());
      } catch (NoSuchFileException | JsonProcessingException noneOrDamaged) {
        // The same seed gives the same results again.
      }
    }
    return results;
  }

  private Path file(Student student) {
    return folder.resolve(student.fileName() + ".json");
  }

  /**
   * A file counts if its name occurs in the exercise, in a test, or in another file that counts.
   */
  private String digest(Student student, GradedExercise exercise, Map<String, String> sources) {
    List<String> texts = new ArrayList<>(exercise.tests());
    Map<String, String> others = new TreeMap<>(sources);
    for (int next = 0; next < texts.size(); next++) {
      String text = texts.get(next);
      for (String path : List.copyOf(others.keySet())) {
        if (text.contains(FilenameUtils.getBaseName(path))) {
          texts.add(path + "\n" + others.remove(path));
        }
      }
    }
    texts.addAll(List.of(kit, data.describe(student)));
    return digest(texts);
  }

  private static String digest(List<String> texts) {
    return DigestUtils.sha256Hex(String.join("\0", texts));
  }
}
