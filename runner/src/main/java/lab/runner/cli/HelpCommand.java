package lab.runner.cli;

import java.util.concurrent.Callable;
import lab.harness.text.LabError;
import lab.harness.text.Launcher;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "help", description = "List the commands, or show the options of one.")
final class HelpCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(arity = "0..1", paramLabel = "COMMAND")
  private @Nullable String name;

  @Override
  public Integer call() {
    CommandLine lab = spec.commandLine().getParent();
    CommandLine command = name == null ? lab : lab.getSubcommands().get(name);
    if (command == null) {
      throw new LabError("There is no command " + name + ". See " + Launcher.LAB + " help");
    }
    command.usage(lab.getOut());
    return ExitCode.OK;
  }
}
