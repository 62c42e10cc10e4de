package lab.runner.instructor.grading;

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
import lab.generator.Draft;
import lab.harness.Guard;
import lab.harness.data.DataFolder;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.harness.verdict.ExerciseResult.CutShort;
import lab.harness.verdict.ExerciseResult.Tested;
import lab.harness.verdict.Verdict;
import lab.runner.course.Course;
import lab.runner.course.LabError;
import lab.runner.instructor.intake.Submission;
import lab.runner.instructor.intake.Submission.Sources;
import lab.runner.instructor.intake.Submission.Withheld;
import lab.runner.instructor.roster.Student;
import lab.runner.worker.Examiner;
import lab.runner.worker.SparkJvm;
import lab.runner.worker.Tuning;
import lab.runner.worker.Worker;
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
    Callable<List<Mark>> jvm = () -> marks(waiting, work.sources(), data);
    int jvms = Math.max(1, Math.min(mostJvms, exercises.size() / EXERCISES_WORTH_A_JVM));
    List<Mark> marks = new ArrayList<>();
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      for (Future<List<Mark>> share : threads.invokeAll(Collections.nCopies(jvms, jvm))) {
        marks.addAll(share.get());
      }
    } catch (InterruptedException | ExecutionException failure) {
      throw ExceptionUtils.asRuntimeException(requireNonNullElse(failure.getCause(), failure));
    } finally {
      threads.shutdown();
    }
    marks.sort(Comparator.comparing(Mark::exercise));
    String strays = "no exercise is called " + String.join(", ", work.strays());
    return new Grade(student, marks, work.strays().isEmpty() ? "" : strays);
  }

  /** Takes exercises from {@code waiting} until there are none. */
  private List<Mark> marks(
      Queue<ExerciseId> waiting, Map<String, String> sources, IOSupplier<DataFolder> data)
      throws IOException {
    List<Mark> marks = new ArrayList<>();
    try (Draft room = Draft.temporary();
        Worker worker = worker(room.path())) {
      worker.start();
      Examiner examiner = examiner(worker, room.path(), data.get());
      ExerciseId exercise;
      while ((exercise = waiting.poll()) != null) {
        ExerciseResult result = judge(examiner, exercise, sources);
        if (Worker.brokeOff(result)) {
          requireThatSparkRuns(exercise, data.get());
          result = cutShort(exercise, "the run broke off", "Your code ended or froze its JVM.");
        }
        marks.add(new Mark(result, tasks(exercise)));
      }
    }
    return marks;
  }

  /** The tasks' numbers. The hints have them, and unlike the solutions they are in every copy. */
  private List<Integer> tasks(ExerciseId exercise) throws IOException {
    return List.copyOf(course.hints(exercise).byTask().keySet());
  }

  private ExerciseResult judge(Examiner examiner, ExerciseId exercise, Map<String, String> sources)
      throws IOException {
    if (!sources.containsKey(exercise.source())) {
      return cutShort(exercise, Mark.NOT_HANDED_IN, "No file has this exercise's name.");
    }
    if (Instant.now().isAfter(deadline)) {
      return cutShort(exercise, "not run", "Earlier exercises used up the grader's time.");
    }
    return examiner.judge(examiner.attempt(exercise, sources)).result();
  }

  /** A machine that cannot run Spark must not cost anybody points. */
  private void requireThatSparkRuns(ExerciseId exercise, DataFolder data) throws IOException {
    try (Draft room = Draft.temporary();
        Worker worker = worker(room.path())) {
      Examiner examiner = examiner(worker, room.path(), data);
      if (!(examiner.judge(examiner.attempt(exercise, course.stubs())).result()
          instanceof Tested)) {
        throw new LabError(
            "Even the stub of exercise %s does not run here, so nothing was graded.\nSee what %s run %1$s says."
                .formatted(exercise.number(), Verdict.LAB));
      }
    }
  }

  private Worker worker(Path room) {
    List<String> flags = new ArrayList<>(SparkJvm.withArchive(course.root()));
    flags.addAll(jvmFlags);
    return new Worker(room, Tuning.ONE_RUN, flags);
  }

  /** The room gets a copy of the files, and none of the keys. */
  private Examiner examiner(Worker worker, Path room, DataFolder data) throws IOException {
    DataFolder copy = new DataFolder(room.resolve("data"), data.keys());
    FileUtils.copyDirectory(
        data.files().toFile(), copy.files().toFile(), file -> !file.toPath().equals(data.keys()));
    return new Examiner(course, copy, Guard.usualLimit(copy), worker);
  }

  private static ExerciseResult cutShort(ExerciseId exercise, String what, String why) {
    return new CutShort(exercise, what, why, 0);
  }
}
