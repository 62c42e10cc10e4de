package lab.runner.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import lab.harness.text.LabError;
import lab.runner.shell.Shell;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** The launcher gives this command a JVM in which Spark can run. */
@Command(name = "shell", description = "Open JShell with Spark ready, or run a script or a tour.")
final class ShellCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;

  @Parameters(paramLabel = "FILE.jsh", description = "A script, or a tour from jshell/tours.")
  private List<Path> scripts = new ArrayList<>();

  @Override
  public Integer call() throws Exception {
    for (Path script : scripts) {
      if (!Files.isRegularFile(script) || !Files.isReadable(script)) {
        throw new LabError(
            script + " is not a file that can be read. The tours are in jshell/tours.");
      }
    }
    try {
      return scripts.isEmpty() ? Shell.prompt() : Shell.run(scripts);
    } catch (LabError failedSnippet) {
      System.err.println(failedSnippet.getMessage());
      return Lab.FAILED;
    }
  }
}
