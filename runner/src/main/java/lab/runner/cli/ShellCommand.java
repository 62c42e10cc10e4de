package lab.runner.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import lab.harness.run.Progress;
import lab.harness.text.LabError;
import lab.harness.text.Launcher;
import lab.harness.verdict.ExerciseId;
import lab.runner.course.Hints;
import lab.runner.shell.Shell;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** The launcher gives this command a JVM in which Spark can run. */
@Command(name = "shell", description = "Open JShell with Spark ready, or run a script or a tour.")
final class ShellCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;

  @Parameters(
      paramLabel = "NN | FILE.jsh",
      description =
          "An exercise's number, to try its failing task. Or scripts, such as the tours in jshell/tours.")
  private List<Path> scripts = new ArrayList<>();

  @Option(
      names = "--task",
      paramLabel = "N",
      description = "With NN: another task than the failing one.")
  private @Nullable Integer task;

  @Override
  public Integer call() throws Exception {
    if (scripts.size() == 1 && scripts.get(0).toString().matches("\\d+")) {
      ExerciseId exercise = lab.course().exercise(scripts.get(0).toString());
      int chosen =
          task == null ? Math.max(1, new Progress(lab.course()).failingTask(exercise)) : task;
      if (!Hints.of(lab.course(), exercise).byTask().containsKey(chosen)) {
        throw new LabError("Exercise " + exercise.number() + " has no task " + chosen + ".");
      }
      return Shell.prompt(lab.course(), exercise, chosen);
    }
    if (task != null) {
      throw new LabError(
          "--task needs an exercise's number, as in: " + Launcher.LAB + " shell 06 --task 2");
    }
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
