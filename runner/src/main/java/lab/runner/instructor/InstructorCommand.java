package lab.runner.instructor;

import java.io.IOException;
import java.util.concurrent.Callable;
import lab.generator.Refusal;
import lab.runner.cli.ExtraCommand;
import lab.runner.cli.Lab;
import lab.runner.course.LabError;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParentCommand;

/** A command that uses the generator, whose refusals the rest of the runner knows nothing of. */
abstract class InstructorCommand implements ExtraCommand, Callable<Integer> {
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
