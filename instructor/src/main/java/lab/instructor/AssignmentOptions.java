package lab.instructor;

import java.io.IOException;
import java.nio.file.Path;
import lab.harness.course.Course;
import lab.instructor.assignment.Assignment;
import lab.instructor.assignment.AssignmentFile;
import lab.instructor.assignment.ExerciseList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that handing out and grading share. They override the assignment file. */
final class AssignmentOptions {
  @Option(
      names = "--assignment",
      paramLabel = "FILE",
      description = "The file that was written beside a handout. Other options override it.")
  private @Nullable Path file;

  @Option(
      names = "--exercises",
      paramLabel = "LIST",
      description = "Such as 1-13 or 1-4,6,12. Default: all.")
  private @Nullable String exercises;

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description = "A CSV class list, or the gradebook of Canvas, Moodle or Blackboard.")
  private @Nullable Path roster;

  @Nullable Path file() {
    return file;
  }

  boolean namesRoster() {
    return roster != null;
  }

  Assignment of(Course course) throws IOException {
    Assignment assignment =
        file == null ? Assignment.of(course.exercises()) : new AssignmentFile(file, course).read();
    if (exercises != null) {
      assignment = assignment.withExercises(ExerciseList.parse(exercises, "--exercises", course));
    }
    // Without a file, nothing says that the class had one handout, so each may have had their own.
    return roster == null
        ? assignment
        : assignment.withRoster(roster, file == null || assignment.hasOwnData());
  }
}
