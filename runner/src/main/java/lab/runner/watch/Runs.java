package lab.runner.watch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import lab.harness.verdict.ExerciseId;
import lab.runner.engine.Attempt;
import lab.runner.engine.Report;
import lab.runner.progress.Progress;
import lab.runner.worker.Examiner;
import org.jspecify.annotations.Nullable;

/** Runs in the background, and gives only the verdict on what was asked for last. */
final class Runs {
  /** A run that is no longer wanted may end by itself for this long: a new JVM takes seconds. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  /** They fill the time in which the student reads the task. */
  private static final int ROUNDS_TO_WARM_UP = 5;

  private final Examiner examiner;
  private @Nullable Request wanted;
  private @Nullable Run running;

  private record Request(ExerciseId exercise, Instant made) {}

  private record Run(Attempt attempt, CompletableFuture<Report> report) {}

  Runs(Examiner examiner) {
    this.examiner = examiner;
  }

  void request(ExerciseId exercise) {
    wanted = new Request(exercise, wanted == null ? Instant.now() : wanted.made());
  }

  /** Moves things along without waiting. Returns a verdict, and records it, when one is ready. */
  Optional<Report> poll() throws IOException {
    Run run = running;
    Request next = wanted;
    if (run != null && !run.report().isDone()) {
      if (next != null && next.made().plus(GRACE).isBefore(Instant.now())) {
        examiner.close();
      }
      return Optional.empty();
    }
    running = null;
    if (next != null) {
      wanted = null;
      Attempt attempt = examiner.attempt(next.exercise(), examiner.course().studentSources());
      running = new Run(attempt, CompletableFuture.supplyAsync(() -> judge(attempt)));
    } else if (run != null) {
      Report report = run.report().join();
      new Progress(examiner.course()).record(report.result(), run.attempt().source());
      examiner.worker().rehearse(ROUNDS_TO_WARM_UP);
      return Optional.of(report);
    }
    return Optional.empty();
  }

  private Report judge(Attempt attempt) {
    try {
      return examiner.judge(attempt);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
