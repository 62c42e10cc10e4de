package lab.bench;

import static lab.bench.Workspace.ratio;
import static lab.bench.Workspace.report;

import java.io.IOException;
import java.util.List;

/** What somebody at the prompt waits for. */
record ShellWaits(Workspace space) {
  private static final List<String> HELPERS =
      List.of("peek", "infer", "modes", "broken", "fieldCounts");

  void compare() throws Exception {
    String show = "spark.read().option(\"header\", true).csv(\"data/retail/orders.csv\").show()\n";
    String start =
        "var spark = org.apache.spark.sql.SparkSession.builder().master(\"local[*]\")"
            + ".config(\"spark.driver.host\", \"127.0.0.1\").getOrCreate()\n";
    String jshell = "jshell --class-path '" + System.getProperty("java.class.path") + "'";
    List<Timing> costs =
        Timing.mediansOf(
            space.runs(),
            List.of(() -> firstTable(jshell, start + show), () -> firstTable("./lab shell", show)));
    Timing plain = costs.get(0);
    Timing ours = costs.get(1);
    report("Plain `jshell` to the first `show()`", plain);
    report("`./lab shell` to the first `show()`", ours, ratio(ours, plain, "plain"));
    helpers();
  }

  private Timing firstTable(String command, String typed) throws IOException, InterruptedException {
    try (TimedProcess shell = TimedProcess.inTerminal(space.lab(), command)) {
      shell.until("jshell>");
      shell.type(typed);
      return shell.until("|order_id|");
    }
  }

  private void helpers() throws Exception {
    try (TimedProcess shell = TimedProcess.inTerminal(space.lab(), "./lab shell")) {
      shell.until("jshell>");
      for (String helper : HELPERS) {
        String call = helper + "(\"partner/orders\")";
        report("`" + call + "`", Timing.medianOf(space.runs(), () -> answer(shell, call)));
      }
    }
  }

  /** The last word is printed only if the call does not throw, and is no part of what is typed. */
  private static Timing answer(TimedProcess shell, String call)
      throws IOException, InterruptedException {
    shell.restart();
    shell.type("{ " + call + "; System.out.println(\"ans\" + \"wered\"); }\n");
    return shell.until("answered");
  }
}
