package lab.runner.job;

import java.nio.file.Path;
import lab.harness.spark.LabSpark;
import lab.harness.spark.WorkFolder;
import lab.harness.verdict.Verdict;
import lab.quarantine.cli.QuarantineCommand;
import org.apache.spark.sql.SparkSession;
import picocli.CommandLine;

/** The quarantine job's JVM, with the lab's own Spark settings. */
public final class QuarantineMain {
  private QuarantineMain() {}

  /** The top of the lab is in the property {@code lab.root}. */
  public static void main(String[] args) {
    CommandLine job = new CommandLine(new QuarantineCommand(QuarantineMain::start));
    System.exit(job.setCommandName(Verdict.LAB + " quarantine").execute(args));
  }

  private static SparkSession start(String master) {
    WorkFolder work = WorkFolder.in(Path.of(System.getProperty("lab.root")));
    return LabSpark.start(LabSpark.settings(work).setMaster(master));
  }
}
