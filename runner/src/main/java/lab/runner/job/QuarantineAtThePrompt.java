package lab.runner.job;

import java.io.IOException;
import java.util.List;
import lab.quarantine.Contract;
import lab.quarantine.Outcome;
import lab.quarantine.Quarantine;
import lab.runner.shell.ShellSpark;
import lab.shell.Code;
import lab.shell.LabFolder;
import lab.shell.Refusal;

/** The quarantine job as a helper of the shell. quarantine/shell.jsh imports it. */
public final class QuarantineAtThePrompt {
  private QuarantineAtThePrompt() {}

  /** Sorts {@code file} into {@code folder}. It throws if the gate stops the run. */
  public static void quarantine(String file, String ddl, String folder) throws IOException {
    String path = LabFolder.shown(LabFolder.current().file(file));
    Outcome outcome;
    try {
      outcome = Quarantine.of(ShellSpark.session(), Contract.of(ddl)).run(List.of(path), folder);
    } catch (lab.quarantine.Refusal refusal) {
      throw new Refusal(String.valueOf(refusal.getMessage()));
    }
    System.out.printf(
        "Quarantine.of(spark, Contract.of(%s)).%n    run(List.of(%s), %s)%n%n%s%n",
        Code.ddl(ddl), Code.literal(path), Code.literal(folder), outcome.summary());
    if (outcome instanceof Outcome.Rejected) {
      throw new Refusal("Nothing was published. The evidence is in " + outcome.folder() + ".");
    }
  }
}
