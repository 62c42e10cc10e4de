package lab.runner.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import lab.harness.verdict.ExerciseId;
import lab.runner.course.Reset;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "reset", description = "Put the stub back. Your version is kept.")
final class ResetCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;

  @Parameters(paramLabel = "NN", description = "An exercise's number, or all.")
  private String number;

  @Override
  public Integer call() throws IOException {
    for (ExerciseId exercise : lab.course().oneOrAll(number)) {
      Optional<Path> backup = Reset.toStub(lab.course(), exercise);
      lab.print("Exercise " + exercise.number() + " is its stub again.");
      backup.ifPresent(kept -> lab.print("Your version is kept in " + lab.shown(kept)));
    }
    return ExitCode.OK;
  }
}
