package lab.runner.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import lab.harness.course.Course;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import lab.harness.verdict.ExerciseId;

/** The solutions, and the stubs that are derived from them. A handout has only the stubs. */
public record Solutions(Course course) {
  /** Where a handout, which has no solutions to derive them from, keeps its stubs. */
  public static final String HANDOUT_STUBS = "runner/stubs";

  public boolean arePresent() {
    return Files.isDirectory(course.root().resolve(Course.SOLUTION_SOURCES));
  }

  public Optional<MarkedSource> of(ExerciseId exercise) throws IOException {
    Path file =
        course
            .root()
            .resolve(exercise.source().replace(Course.STUDENT_SOURCES, Course.SOLUTION_SOURCES));
    return Files.exists(file)
        ? Optional.of(new MarkedSource(TextFile.read(file)))
        : Optional.empty();
  }

  /** The files that a student starts from, by their path from the top of the lab. */
  public Map<String, String> stubs() throws IOException {
    Map<String, String> stubs = course.sources(HANDOUT_STUBS);
    course
        .solutionSources()
        .forEach((path, text) -> stubs.put(path, new MarkedSource(text).stub()));
    return stubs;
  }

  public String stub(ExerciseId exercise) throws IOException {
    return Optional.ofNullable(stubs().get(exercise.source()))
        .orElseThrow(() -> new LabError("This lab has no stub for exercise " + exercise.number()));
  }
}
