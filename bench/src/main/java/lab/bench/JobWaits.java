package lab.bench;

import static lab.bench.Site.ratio;
import static lab.bench.Site.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The quarantine job beside its two peers, each as a whole process. */
record JobWaits(Site site) {
  void compare(JobInput input) throws Exception {
    List<Cost> costs =
        Cost.mediansOf(
            site.runs(),
            List.of(
                () -> peer(Recipe.class, input), () -> peer(Duck.class, input), () -> job(input)));
    Cost recipe = costs.get(0);
    Cost duck = costs.get(1);
    Cost job = costs.get(2);
    report("The recipe, " + input.name(), recipe);
    report("DuckDB, " + input.name(), duck);
    report(
        "`./lab quarantine`, " + input.name(),
        job,
        ratio(job, recipe, "recipe"),
        ratio(job, duck, "DuckDB"));
  }

  private Cost job(JobInput input) throws IOException, InterruptedException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "quarantine",
                "--schema=" + input.ddl(),
                "--rule=EMPTY_QUANTITY=qty IS NOT NULL",
                "--rule=NON_POSITIVE_QUANTITY=qty IS NULL OR qty > 0",
                "--rule=FUTURE_TIMESTAMP=order_ts < TIMESTAMP '2026-10-16'",
                "--max-reject-rate=1",
                "--out=" + site.vacant("out")));
    arguments.addAll(input.files());
    return site.timeLab(arguments.toArray(String[]::new));
  }

  private Cost peer(Class<?> main, JobInput input) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Site.JAVA,
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                input.ddl(),
                site.vacant("out")));
    command.addAll(input.files());
    return Running.time(site.work(), command.toArray(String[]::new));
  }
}
