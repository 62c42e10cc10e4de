package lab.runner.worker;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import lab.harness.Guard;
import lab.harness.data.DataFolder;
import lab.harness.verdict.ExerciseId;
import lab.runner.course.Course;
import lab.runner.engine.Attempt;
import lab.runner.engine.Report;
import lab.runner.progress.Progress;

/** A worker, with the course whose tests it runs, the data and the time that each test gets. */
public record Examiner(Course course, DataFolder data, Duration limit, Worker worker)
    implements AutoCloseable {
  public static Examiner of(Course course, DataFolder data) {
    Worker worker = new Worker(course.root(), Tuning.ONE_RUN.unlessLarge(data));
    return new Examiner(course, data, Guard.usualLimit(data), worker);
  }

  public Attempt attempt(ExerciseId exercise, Map<String, String> sources) throws IOException {
    return Attempt.of(course, exercise, sources, data);
  }

  public Report judge(Attempt attempt) throws IOException {
    return worker.judge(attempt, limit);
  }

  /** Judges the student's own {@code sources}, and records the result as their progress. */
  public Report judgeAndRecord(ExerciseId exercise, Map<String, String> sources)
      throws IOException {
    Attempt attempt = attempt(exercise, sources);
    Report report = judge(attempt);
    new Progress(course).record(report.result(), attempt.source());
    return report;
  }

  @Override
  public void close() {
    worker.close();
  }
}
