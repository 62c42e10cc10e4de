package lab.instructor.grading;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import lab.harness.course.Course;
import lab.harness.verdict.ExerciseId;
import lab.instructor.assignment.Adjustment;
import lab.instructor.assignment.Assignment;
import lab.instructor.assignment.GradedExercise;
import lab.instructor.assignment.Rubric;
import lab.instructor.intake.Submission;
import lab.instructor.intake.SubmissionIndex;
import lab.instructor.roster.Student;
import lab.instructor.sandbox.Interruption;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Grades a class, as many students at once as the machine can take, and nothing twice. */
public record ClassGrader(
    Course course, Assignment assignment, Rubric rubric, Grader grader, ResultStore store) {
  /** Starting Spark costs about as much as running this many exercises. */
  private static final int EXERCISES_WORTH_A_JVM = 6;

  /** One student's exercises: those with a score, and those that wait to be run. */
  private record Work(
      Student student,
      Submission submission,
      Queue<GradedExercise> waiting,
      Map<ExerciseId, ExerciseScore> scores) {
    Map<String, String> sources() {
      return submission instanceof Submission.Sources work ? work.sources() : Map.of();
    }
  }

  /** Hears of the students whose code has to run. */
  public interface Listener {
    void starting(int toRun, int unchanged);

    void finished(Grade grade, int done, int toRun);
  }

  public Gradebook grade(SubmissionIndex index, long seed, Listener listener) throws IOException {
    Map<Student, Adjustment> adjustments = assignment.adjustmentsOf(index.students(), rubric);
    Function<Work, Grade> toGrade =
        work -> {
          Adjustment own = adjustments.getOrDefault(work.student(), Adjustment.NONE);
          return new Grade(
              work.student(),
              work.submission(),
              List.copyOf(work.scores().values()),
              assignment.late().judge(index.arrival(work.student()), own),
              own);
        };
    List<Work> all = new ArrayList<>();
    for (Student student : index.students()) {
      all.add(work(student, index.of(student, course)));
    }
    List<Work> toRun = all.stream().filter(work -> !work.waiting().isEmpty()).toList();
    long handedIn = all.stream().filter(work -> !work.sources().isEmpty()).count();
    listener.starting(toRun.size(), (int) handedIn - toRun.size());
    AtomicInteger done = new AtomicInteger();
    run(
        toRun,
        work -> listener.finished(toGrade.apply(work), done.incrementAndGet(), toRun.size()));
    List<Grade> grades = all.stream().map(toGrade).toList();
    return new Gradebook(seed, rubric, grades, classNotes(index, grades));
  }

  private Work work(Student student, Submission submission) throws IOException {
    Work work =
        new Work(student, submission, new ConcurrentLinkedQueue<>(), new ConcurrentSkipListMap<>());
    if (submission instanceof Submission.Sources) {
      for (GradedExercise exercise : rubric.exercises()) {
        Optional<ExerciseScore> known = grader.withoutRunning(exercise, work.sources());
        (known.isPresent() ? known : store.find(student, exercise, work.sources()))
            .ifPresentOrElse(
                score -> work.scores().put(exercise.id(), score),
                () -> work.waiting().add(exercise));
      }
    }
    return work;
  }

  /** A student gets one JVM, or more where cores would else be idle, as after one late upload. */
  private void run(List<Work> toRun, Consumer<Work> finished) throws IOException {
    int capacity = grader.capacity();
    ExecutorService threads = Executors.newFixedThreadPool(capacity);
    CompletionService<Work> ended = new ExecutorCompletionService<>(threads);
    Map<Student, Integer> jvms = new HashMap<>();
    try {
      for (Work work : toRun) {
        int worth = work.waiting().size() / EXERCISES_WORTH_A_JVM;
        int share = Math.max(1, Math.min(capacity / toRun.size(), worth));
        jvms.put(work.student(), share);
        Collections.nCopies(share, work).forEach(same -> ended.submit(() -> run(same)));
      }
      while (!jvms.isEmpty()) {
        Work work = ended.take().get();
        if (jvms.merge(work.student(), -1, Integer::sum) == 0) {
          jvms.remove(work.student());
          finished.accept(work);
        }
      }
    } catch (InterruptedException | ExecutionException failure) {
      Interruption.check();
      throw ExceptionUtils.asRuntimeException(requireNonNullElse(failure.getCause(), failure));
    } finally {
      toRun.forEach(work -> work.waiting().clear());
      threads.shutdown();
    }
  }

  private Work run(Work work) throws IOException {
    grader.run(
        work.student(),
        work.sources(),
        work.waiting(),
        score -> {
          store.save(work.student(), score, work.sources());
          work.scores().put(score.exercise().id(), score);
        });
    return work;
  }

  private List<String> classNotes(SubmissionIndex index, List<Grade> grades) {
    List<String> notes = new ArrayList<>();
    index
        .unmatched()
        .forEach(name -> notes.add(name + ": unmatched: it is no student's folder or zip"));
    String unseen =
        assignment.exercises().stream()
            .filter(
                one ->
                    grades.stream().noneMatch(grade -> grade.sources().containsKey(one.source())))
            .map(ExerciseId::number)
            .collect(joining(" "));
    if (!unseen.isEmpty()) {
      notes.add("Nobody handed in " + unseen + ". Did you mean to add --exercises?");
    }
    long untimed =
        grades.stream()
            .filter(grade -> !grade.sources().isEmpty())
            .filter(
                grade ->
                    assignment
                        .late()
                        .cannotJudge(index.arrival(grade.student()), grade.adjustment()))
            .count();
    if (untimed > 0) {
      notes.add(
          "Submissions with no time on them, and so with no late penalty: "
              + untimed
              + ". For a late one, set handed-in in the assignment file.");
    }
    return notes;
  }
}
