package lab.bench;

import static lab.bench.Workspace.ratio;
import static lab.bench.Workspace.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The quarantine job beside its two peers, each as a whole process. */
record JobWaits(Workspace space) {
  void compare(JobInput input) throws Exception {
    List<Timing> costs =
        Timing.mediansOf(
            space.runs(),
            List.of(
                () -> peer(RecipeJob.class, input),
                () -> peer(DuckDbJob.class, input),
                () -> job(input)));
    Timing recipe = costs.get(0);
    Timing duck = costs.get(1);
    Timing job = costs.get(2);
    report("The recipe, " + input.name(), recipe);
    report("DuckDB, " + input.name(), duck);
    report(
        "`./lab quarantine`, " + input.name(),
        job,
        ratio(job, recipe, "recipe"),
        ratio(job, duck, "DuckDB"));
  }

  private Timing job(JobInput input) throws IOException, InterruptedException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "quarantine",
                "--schema=" + input.ddl(),
                "--rule=EMPTY_QUANTITY=qty IS NOT NULL",
                "--rule=NON_POSITIVE_QUANTITY=qty IS NULL OR qty > 0",
                "--rule=FUTURE_TIMESTAMP=order_ts < TIMESTAMP '2026-10-16'",
                "--max-reject-rate=1",
                "--out=" + space.unusedPath("out")));
    arguments.addAll(input.files());
    return space.timeLab(arguments.toArray(String[]::new));
  }

  private Timing peer(Class<?> main, JobInput input) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Workspace.JAVA,
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                input.ddl(),
                space.unusedPath("out")));
    command.addAll(input.files());
    return TimedProcess.time(space.work(), command.toArray(String[]::new));
  }
}
