package lab.instructor;

import java.io.IOException;
import java.util.concurrent.Callable;
import lab.generator.Refusal;
import lab.harness.text.LabError;
import lab.runner.cli.Lab;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParentCommand;

/** A command that uses the generator. */
abstract class InstructorCommand implements Callable<Integer> {
  @ParentCommand Lab lab;

  abstract void run() throws IOException;

  @Override
  public final Integer call() throws IOException {
    try {
      run();
      return ExitCode.OK;
    } catch (Refusal refusal) {
      throw new LabError(String.valueOf(refusal.getMessage()));
    }
  }
}
