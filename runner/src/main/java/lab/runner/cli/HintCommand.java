package lab.runner.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import lab.harness.run.Progress;
import lab.harness.verdict.ExerciseId;
import lab.runner.view.NextHint;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "hint", description = "Show the next of three hints for the first failing task.")
final class HintCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;

  @Parameters(arity = "0..1", paramLabel = "NN", description = "Default: the first unsolved one.")
  private @Nullable String number;

  @Option(names = "--task", paramLabel = "N", description = "Another task than the failing one.")
  private @Nullable Integer task;

  @Override
  public Integer call() throws IOException {
    ExerciseId exercise = lab.namedOrCurrent(number);
    Progress progress = new Progress(lab.course());
    int wanted = task == null ? progress.failingTask(exercise) : task;
    lab.print(NextHint.take(progress, exercise, wanted, lab.paint()));
    return ExitCode.OK;
  }
}
