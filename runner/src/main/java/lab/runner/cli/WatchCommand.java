package lab.runner.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import lab.harness.run.ExerciseRunner;
import lab.harness.text.Paint;
import lab.harness.verdict.ExerciseId;
import lab.harness.worker.JvmTuning;
import lab.runner.watch.Watch;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.TerminalBuilder.SystemOutput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "watch", description = "Rerun an exercise each time that you save it.")
final class WatchCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;
  @Mixin private RunOptions options;

  @Parameters(arity = "0..1", paramLabel = "NN", description = "Default: the first unsolved one.")
  private @Nullable String number;

  @Override
  public Integer call() throws IOException {
    ExerciseId exercise = lab.namedOrCurrent(number);
    try (Terminal terminal =
        TerminalBuilder.builder()
            .system(true)
            .systemOutput(SystemOutput.SysOut)
            .dumb(true)
            .build()) {
      if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
        return RunCommand.run(lab, options, List.of(exercise));
      }
      try (ExerciseRunner runner = options.runner(lab.course(), JvmTuning.MANY_RUNS)) {
        // JLine has turned colour on in any terminal that is not dumb, a Windows console too.
        Paint paint = new Paint(System.getenv("NO_COLOR") == null);
        new Watch(terminal, paint, runner, exercise).run();
      }
    }
    return ExitCode.OK;
  }
}
