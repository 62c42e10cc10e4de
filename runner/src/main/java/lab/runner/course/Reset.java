package lab.runner.course;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import lab.harness.course.Course;
import lab.harness.files.TextFile;
import lab.harness.run.Progress;
import lab.harness.verdict.ExerciseId;

/** Puts an exercise's stub back, and never loses what the student wrote. */
public final class Reset {
  private Reset() {}

  /** Returns where the student's version is kept, if there was one that differed from the stub. */
  public static Optional<Path> toStub(Course course, ExerciseId exercise) throws IOException {
    String stub = new Solutions(course).stub(exercise);
    Path file = course.studentFile(exercise);
    Optional<Path> backup = Optional.empty();
    if (Files.exists(file) && !TextFile.read(file).equals(stub)) {
      backup = Optional.of(keep(file, course.root().resolve(".lab/backups"), exercise));
    }
    TextFile.write(file, stub);
    new Progress(course).startOver(exercise);
    return backup;
  }

  private static Path keep(Path file, Path backups, ExerciseId exercise) throws IOException {
    Files.createDirectories(backups);
    int number = 1;
    while (true) {
      try {
        return Files.copy(file, backups.resolve(exercise.className() + "-" + number + ".java"));
      } catch (FileAlreadyExistsException earlierBackup) {
        number++;
      }
    }
  }
}
