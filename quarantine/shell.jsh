// ./lab shell loads this after jshell/shell.jsh.
import lab.quarantine.Contract
import lab.quarantine.Quarantine

void quarantine(String file, String ddl, String folder) throws java.io.IOException {
  String input = lab.shell.LabFolder.shown(lab.shell.LabFolder.current().file(file));
  try {
    var outcome = Quarantine.of(spark, Contract.of(ddl)).run(List.of(input), folder);
    System.out.printf("Quarantine.of(spark, Contract.of(%s)).%n    run(List.of(%s), %s)%n%n%s%n",
        lab.shell.JavaCode.ddl(ddl), lab.harness.text.Printable.literal(input),
        lab.harness.text.Printable.literal(folder), outcome.summary());
    if (outcome instanceof lab.quarantine.Outcome.Rejected) {
      throw new lab.harness.text.LabError(
          "Nothing was published. The evidence is in " + outcome.folder() + ".");
    }
  } catch (lab.quarantine.Refusal refusal) {
    throw new lab.harness.text.LabError(refusal.getMessage());
  }
}

//: quarantine(FILE, DDL, FOLDER)
//:                       the whole job: a clean table, and rejects with reasons
