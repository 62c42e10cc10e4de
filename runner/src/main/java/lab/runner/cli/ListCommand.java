package lab.runner.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import lab.harness.run.Progress;
import lab.runner.view.Overview;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParentCommand;

@Command(name = "list", description = "Show each exercise with its state.")
final class ListCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;

  @Override
  public Integer call() throws IOException {
    Overview overview = Overview.of(new Progress(lab.course()));
    lab.print(overview.table(lab.paint()));
    lab.print("", overview.bar(lab.paint()));
    return ExitCode.OK;
  }
}
