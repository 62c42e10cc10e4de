package lab.instructor.grading;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import lab.generator.publish.StagingFolder;
import lab.harness.course.Course;
import lab.harness.data.DataFolder;
import lab.harness.engine.Watchdog;
import lab.harness.run.ExerciseRunner;
import lab.harness.text.LabError;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.harness.worker.JvmTuning;
import lab.harness.worker.SparkJvm;
import lab.harness.worker.Worker;
import lab.instructor.intake.Submission;
import lab.instructor.intake.Submission.Sources;
import lab.instructor.intake.Submission.Withheld;
import lab.instructor.roster.Student;
import lab.runner.course.Hints;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Runs submissions, each in JVMs and folders of its own, so that nothing carries over.
 *
 * @param mostJvms how many may share one student's exercises
 * @param jvmFlags for those JVMs, beyond the usual ones
 * @param deadline after it, no further exercise is started
 */
public record Grader(
    Course course,
    List<ExerciseId> exercises,
    int mostJvms,
    List<String> jvmFlags,
    Instant deadline) {
  private static final int EXERCISES_WORTH_A_JVM = 5;

  /** {@code data} is asked for only if there is something to run. */
  public Grade grade(Student student, Submission submission, IOSupplier<DataFolder> data)
      throws IOException {
    if (!(submission instanceof Sources work)) {
      return new Grade(student, List.of(), ((Withheld) submission).reason());
    }
    Queue<ExerciseId> waiting = new ConcurrentLinkedQueue<>(exercises);
    Callable<List<ExerciseScore>> jvm = () -> marks(waiting, work.sources(), data);
    int jvms = Math.max(1, Math.min(mostJvms, exercises.size() / EXERCISES_WORTH_A_JVM));
    List<ExerciseScore> marks = new ArrayList<>();
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      for (Future<List<ExerciseScore>> share : threads.invokeAll(Collections.nCopies(jvms, jvm))) {
        marks.addAll(share.get());
      }
    } catch (InterruptedException | ExecutionException failure) {
      throw ExceptionUtils.asRuntimeException(requireNonNullElse(failure.getCause(), failure));
    } finally {
      threads.shutdown();
    }
    marks.sort(Comparator.comparing(ExerciseScore::exercise));
    String strays = "no exercise is called " + String.join(", ", work.strays());
    return new Grade(student, marks, work.strays().isEmpty() ? "" : strays);
  }

  /** Takes exercises from {@code waiting} until there are none. */
  private List<ExerciseScore> marks(
      Queue<ExerciseId> waiting, Map<String, String> sources, IOSupplier<DataFolder> data)
      throws IOException {
    List<ExerciseScore> marks = new ArrayList<>();
    try (StagingFolder room = StagingFolder.temporary();
        Worker worker = worker(room.path())) {
      worker.start();
      ExerciseRunner runner = runner(worker, room.path(), data.get());
      ExerciseId exercise;
      while ((exercise = waiting.poll()) != null) {
        ExerciseResult result = judge(runner, exercise, sources);
        if (result instanceof ExerciseResult.KitFailure failure
            && Instant.now().isBefore(deadline)) {
          throw new LabError(
              "Nothing was graded, because the tests could not run.\n" + failure.problem());
        }
        marks.add(new ExerciseScore(result, tasks(exercise)));
      }
    }
    return marks;
  }

  /** The tasks' numbers. The hints have them, and unlike the solutions they are in every copy. */
  private List<Integer> tasks(ExerciseId exercise) throws IOException {
    return List.copyOf(Hints.of(course, exercise).byTask().keySet());
  }

  private ExerciseResult judge(
      ExerciseRunner runner, ExerciseId exercise, Map<String, String> sources) throws IOException {
    return Instant.now().isAfter(deadline)
        ? new ExerciseResult.KitFailure(exercise, "Earlier exercises used up the grader's time.")
        : runner.run(exercise, sources).result();
  }

  private Worker worker(Path room) {
    return new Worker(() -> new SparkJvm(course.root(), JvmTuning.ONE_RUN, jvmFlags).worker(room));
  }

  /** The room gets a copy of the files, and none of the keys. */
  private ExerciseRunner runner(Worker worker, Path room, DataFolder data) throws IOException {
    DataFolder copy = new DataFolder(room.resolve("data"), data.keys(), Map.of());
    FileUtils.copyDirectory(
        data.files().toFile(), copy.files().toFile(), file -> !file.toPath().equals(data.keys()));
    return new ExerciseRunner(course, copy, Watchdog.usualLimit(copy), worker);
  }
}
