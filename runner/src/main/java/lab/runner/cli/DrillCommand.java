package lab.runner.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.Callable;
import lab.harness.text.Launcher;
import lab.harness.text.Printable;
import lab.harness.worker.JvmTuning;
import lab.harness.worker.Worker;
import lab.runner.drill.DrillDialog;
import lab.runner.drill.DrillMemory;
import lab.runner.drill.DrillQuestion;
import lab.runner.drill.DrillSolver;
import lab.runner.drill.DrillText;
import lab.runner.lesson.TerminalDialog;
import lab.runner.lesson.TerminalMarkdown;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "drill", description = "Practise: say what Spark will do with a new small file.")
final class DrillCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Start with drill N. The same number always gives the same question.")
  private @Nullable Long seed;

  @Override
  public Integer call() throws IOException {
    DrillMemory memory = new DrillMemory(lab.course());
    long first = seed == null ? memory.nextSeed(new Random()) : seed;
    try (Terminal terminal = SystemTerminal.open()) {
      if (!SystemTerminal.isInteractive(terminal)) {
        TerminalMarkdown layout = new TerminalMarkdown(lab.paint(), Printable.WIDTH);
        lab.print(new DrillText(DrillQuestion.of(first), layout).asked());
        lab.print(
            "", "To answer, run this in a terminal: " + Launcher.LAB + " drill --seed " + first);
        return ExitCode.OK;
      }
      Path root = lab.course().root();
      try (Worker worker = new Worker(root, JvmTuning.MANY_RUNS)) {
        worker.start();
        TerminalDialog dialog = new TerminalDialog(terminal, SystemTerminal.paint());
        new DrillDialog(dialog, new DrillSolver(root, worker::experiment), memory).run(first);
      }
    }
    return ExitCode.OK;
  }
}
