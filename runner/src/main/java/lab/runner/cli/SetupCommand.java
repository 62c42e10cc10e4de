package lab.runner.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import lab.runner.launch.ClassArchives;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParentCommand;

/** The launcher has built the tools by now. This also waits for what it does in the background. */
@Command(name = "setup", description = "Download and prepare everything now, for use offline.")
final class SetupCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;

  @Override
  public Integer call() throws IOException, InterruptedException {
    lab.print("Preparing Spark, so that it starts faster. This takes up to a minute.");
    new ClassArchives(lab.course().root()).make();
    lab.print("The lab is ready. It needs no network from now on.");
    return ExitCode.OK;
  }
}
