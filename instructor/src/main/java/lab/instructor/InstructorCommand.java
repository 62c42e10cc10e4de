package lab.instructor;

import java.io.IOException;
import java.util.concurrent.Callable;
import lab.runner.cli.Lab;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParentCommand;

/** A command that succeeds unless it throws. */
abstract class InstructorCommand implements Callable<Integer> {
  @ParentCommand Lab lab;

  abstract void run() throws IOException;

  @Override
  public final Integer call() throws IOException {
    run();
    return ExitCode.OK;
  }
}
