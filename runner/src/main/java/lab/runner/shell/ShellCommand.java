package lab.runner.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import lab.runner.cli.Lab;
import lab.runner.course.LabError;
import lab.runner.worker.SparkJvm;
import lab.runner.worker.Tuning;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Starts {@link ShellMain} in a JVM in which Spark can run. */
@Command(name = "shell", description = "Open JShell with Spark ready, or run a script or a tour.")
public final class ShellCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;

  @Parameters(paramLabel = "FILE.jsh", description = "A script, or a tour from jshell/tours.")
  private List<Path> scripts = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    for (Path script : scripts) {
      if (!Files.isRegularFile(script) || !Files.isReadable(script)) {
        throw new LabError(
            script + " is not a file that can be read. The tours are in jshell/tours.");
      }
    }
    return SparkJvm.runInThisTerminal(command(lab.course().root(), scripts));
  }

  static List<String> command(Path root, List<Path> scripts) throws IOException {
    List<String> flags = new ArrayList<>(SparkJvm.withArchive(root));
    flags.addAll(List.of("-Xms512m", "-Dlab.root=" + root));
    List<String> command = SparkJvm.command(root, Tuning.PROMPT, flags, ShellMain.class);
    scripts.forEach(script -> command.add(script.toString()));
    return command;
  }
}
