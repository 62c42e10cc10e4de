package lab.generator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The generator's command line. */
@Command(name = "generate", description = "Write the lab's datasets and their answer keys.")
public final class GenerateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same bytes.")
  private long seed = Plan.LESSON_SEED;

  @Option(names = "--rows", paramLabel = "N", description = "Rows in partner/orders.csv.")
  private int rows = Plan.LESSON_ROWS;

  @Option(names = "--out", paramLabel = "DIR", required = true, description = "A new folder.")
  private Path out;

  /** Made by picocli. */
  public GenerateCommand() {}

  /** Runs the generator alone, as {@code mvn exec:java} does. */
  public static void main(String[] args) {
    System.exit(new CommandLine(new GenerateCommand()).execute(args));
  }

  @Override
  public Integer call() throws IOException {
    try {
      Generator.generate(new Plan(seed, rows, FaultCounts.scaled(rows)), out);
      return ExitCode.OK;
    } catch (Refusal refusal) {
      spec.commandLine().getErr().println(refusal.getMessage());
      return ExitCode.USAGE;
    }
  }
}
