package lab.runner.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.concurrent.Callable;
import lab.runner.cli.ExtraCommand;
import lab.runner.cli.Lab;
import lab.runner.worker.SparkJvm;
import lab.runner.worker.Tuning;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;

/** Hands its arguments, unread, to the job in a JVM that is set up for large files. */
@Command(
    name = "quarantine",
    description = "Sort real CSV files into a clean table and a quarantine.",
    preprocessor = QuarantineLauncher.TakeAll.class)
public final class QuarantineLauncher implements ExtraCommand, Callable<Integer> {
  private final List<String> arguments = new ArrayList<>();

  @ParentCommand private Lab lab;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path root = lab.course().root();
    List<String> flags = new ArrayList<>(SparkJvm.withArchive(root));
    flags.add("-Dlab.root=" + root);
    List<String> command = SparkJvm.command(root, Tuning.LARGE_FILES, flags, QuarantineMain.class);
    command.addAll(arguments);
    return SparkJvm.runInThisTerminal(command);
  }

  static final class TakeAll implements IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec arg, Map<String, Object> info) {
      while (!args.isEmpty()) {
        ((QuarantineLauncher) command.userObject()).arguments.add(args.pop());
      }
      return false;
    }
  }
}
