package lab.runner.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import lab.harness.run.ExerciseRunner;
import lab.harness.verdict.ExerciseId;
import lab.harness.worker.JvmTuning;
import lab.runner.live.WatchLink;
import lab.runner.live.WorkerQueue;
import lab.runner.page.Explorer;
import lab.runner.page.ExplorerFile;
import lab.runner.page.PageServer;
import lab.runner.watch.Watch;
import org.apache.commons.io.function.IOSupplier;
import org.jline.terminal.Terminal;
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
  @Mixin private PortOption portOption;

  @Parameters(arity = "0..1", paramLabel = "NN", description = "Default: the first unsolved one.")
  private @Nullable String number;

  @Override
  public Integer call() throws IOException {
    ExerciseId exercise = lab.namedOrCurrent(number);
    int port = portOption.port();
    try (Terminal terminal = SystemTerminal.open()) {
      if (!SystemTerminal.isInteractive(terminal)) {
        return RunCommand.run(lab, options, List.of(exercise));
      }
      try (ExerciseRunner runner = options.runner(lab.course(), JvmTuning.MANY_RUNS)) {
        runner.worker().start();
        WorkerQueue queue = new WorkerQueue(runner.worker());
        WatchLink link = new WatchLink();
        IOSupplier<PageServer> server =
            () ->
                new PageServer(
                    port,
                    lab.course(),
                    link,
                    queue,
                    new Explorer(queue, ExplorerFile.ofTheLab(runner.data())));
        try (BackgroundPage page = new BackgroundPage(server)) {
          new Watch(terminal, SystemTerminal.paint(), runner, queue, link, page, exercise).run();
        }
      }
    }
    return ExitCode.OK;
  }
}
