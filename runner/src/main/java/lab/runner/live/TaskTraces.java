package lab.runner.live;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import lab.harness.trace.Trace;
import lab.harness.verdict.ExerciseResult;
import lab.harness.verdict.TaskOutcome;
import lab.harness.verdict.TaskResult;
import org.apache.commons.io.function.Uncheck;

/** The traces of one finished run. Each is computed in the background when it is first wanted. */
public final class TaskTraces {
  private final WorkerQueue queue;
  private final CompletableFuture<?> overtaken;
  private final Map<Integer, CompletableFuture<Optional<Trace>>> byTask = new HashMap<>();

  /** {@code overtaken} is completed when a newer run starts, which ends all work on this one. */
  public TaskTraces(WorkerQueue queue, CompletableFuture<?> overtaken) {
    this.queue = queue;
    this.overtaken = overtaken;
  }

  /** The task whose failure a trace can explain, if the first failure is of that kind. */
  public static Optional<Integer> worthTracing(ExerciseResult result) {
    return result
        .firstFailure()
        .filter(
            task ->
                task.outcome() instanceof TaskOutcome.WrongAnswer
                    || task.outcome() instanceof TaskOutcome.Threw)
        .map(TaskResult::task);
  }

  /** It gives no trace if the task ended Spark, or if the run has been overtaken. */
  public synchronized CompletableFuture<Optional<Trace>> of(int task) {
    return byTask.computeIfAbsent(
        task,
        absent ->
            CompletableFuture.supplyAsync(
                    () ->
                        Uncheck.get(
                            () ->
                                queue.ask(
                                    (worker, giveWay) -> worker.trace(task, giveWay), overtaken)),
                    work -> new Thread(work, "trace").start())
                .exceptionally(failure -> Optional.empty()));
  }
}
