package lab.runner.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import lab.harness.run.AttemptResult;
import lab.harness.run.ExerciseRunner;
import lab.harness.run.Progress;
import lab.harness.trace.TraceText;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.harness.worker.JvmTuning;
import lab.runner.live.TaskTraces;
import lab.runner.live.WorkerQueue;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "run",
    description = "Run an exercise once. Exit 0 passed, 1 failed, 2 wrong usage.")
final class RunCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;
  @Mixin private RunOptions options;

  @Parameters(paramLabel = "NN", description = "An exercise's number, or all.")
  private String number;

  @Override
  public Integer call() throws IOException {
    return run(lab, options, lab.course().oneOrAll(number));
  }

  static int run(Lab lab, RunOptions options, List<ExerciseId> exercises) throws IOException {
    List<ExerciseResult> results = new ArrayList<>();
    try (ExerciseRunner runner =
        options.runner(lab.course(), JvmTuning.forExercises(exercises.size()))) {
      for (ExerciseId exercise : exercises) {
        AttemptResult run = runner.run(exercise, lab.course().studentSources());
        new Progress(lab.course()).record(run);
        results.add(run.result());
        if (exercises.size() > 1) {
          lab.print(lab.text().line(run.result()));
        } else {
          lab.print(run.outputLines());
          lab.print(lab.text().tasks(run.result()));
        }
      }
      lab.print("");
      lab.print(lab.text().conclusion(results, options::rerun));
      // On large data the trace takes seconds, for which a script should not have to wait.
      if (results.size() == 1 && !runner.data().isLarge()) {
        printTrace(lab, runner, results.get(0));
      }
    }
    return results.stream().allMatch(ExerciseResult::passed) ? ExitCode.OK : Lab.FAILED;
  }

  private static void printTrace(Lab lab, ExerciseRunner runner, ExerciseResult result) {
    TaskTraces traces = new TaskTraces(new WorkerQueue(runner.worker()), new CompletableFuture<>());
    List<String> lines =
        TaskTraces.worthTracing(result)
            .flatMap(task -> traces.of(task).join())
            .map(trace -> new TraceText(lab.paint()).brief(trace, Integer.MAX_VALUE))
            .orElse(List.of());
    if (!lines.isEmpty()) {
      lab.print("");
      lab.print(lines);
    }
  }
}
