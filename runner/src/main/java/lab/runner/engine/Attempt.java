package lab.runner.engine;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;
import lab.harness.data.DataFolder;
import lab.harness.verdict.ExerciseId;
import lab.runner.course.Course;

/**
 * An exercise to judge. It holds the text of its sources, so a verdict is about exactly that text
 * whatever is saved meanwhile.
 *
 * @param sources the student's files by their path from the top of the lab; those that the exercise
 *     does not use are not compiled
 * @param onlyTask the one task to test, or 0 for all
 */
public record Attempt(
    ExerciseId exercise,
    Map<String, String> sources,
    String test,
    String dataFiles,
    String dataKeys,
    int onlyTask)
    implements Serializable {

  public static Attempt of(
      Course course, ExerciseId exercise, Map<String, String> sources, DataFolder data)
      throws IOException {
    return new Attempt(
        exercise,
        sources,
        Course.read(course.testFile(exercise)),
        data.files().toString(),
        data.keys().toString(),
        0);
  }

  public Attempt only(int task) {
    return new Attempt(exercise, sources, test, dataFiles, dataKeys, task);
  }

  DataFolder data() {
    return new DataFolder(Path.of(dataFiles), Path.of(dataKeys));
  }

  /** The text of the exercise's own file; empty if that is missing. */
  public String source() {
    return sources.getOrDefault(exercise.source(), "");
  }
}
