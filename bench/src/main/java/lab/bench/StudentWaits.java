package lab.bench;

import static java.nio.file.StandardOpenOption.APPEND;
import static lab.bench.Workspace.ratio;
import static lab.bench.Workspace.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;

/** What a student waits for. Every exercise is solved, since a pass runs the most code. */
record StudentWaits(Workspace space, Timing stock) {

  /** These come close to their targets, so they take turns with a yardstick of their own. */
  void commands(StockLab stockLab) throws Exception {
    List<Timing> costs =
        Timing.mediansOf(
            space.runs(),
            List.of(
                () -> stockLab.time("-o"),
                () -> space.timeLab("run", "06"),
                this::mavenOnAFreshClone,
                this::mavenAfterASave));
    StudentWaits beside = new StudentWaits(space, costs.get(0));
    report("The stock lab, in turn with the next three", costs.get(0));
    beside.show("`./lab run 06`", costs.get(1));
    beside.show("`mvn test -Dex=06`, fresh clone", costs.get(2));
    beside.show("`mvn test -Dex=06` after a save, once `./lab` has been started", costs.get(3));
    for (String command : List.of("list", "hint 06", "--help")) {
      show(
          "`./lab " + command + "`",
          Timing.medianOf(space.runs(), () -> space.timeLab(command.split(" "))));
    }
    show("`./lab run all`", space.timeLab("run", "all"));
  }

  /** With the libraries already downloaded. The setup that follows ends the background work. */
  void firstVerdict() throws Exception {
    Path clone = space.solvedClone("first-verdict");
    try (TimedProcess watch = TimedProcess.inTerminal(clone, "./lab")) {
      show("A fresh clone to the first verdict", watch.until("Solved."));
    }
    TimedProcess.time(clone, "./lab", "setup");
    space.unusedPath("first-verdict");
  }

  /** Against the stock lab on the same rows. */
  void largeLab() throws Exception {
    Path data = space.data(600_000);
    StockLab stockLab = new StockLab(space, StockLab.OWN);
    Timing baseline =
        Timing.medianOf(space.runs(), () -> stockLab.timeOn(data, "-o", "-Drows=600000"));
    report("The stock lab, 600,000 rows", baseline);
    Map<String, Timing> costs = new LinkedHashMap<>();
    costs.put("Save to the whole verdict, exercise 06", new SaveWaits(space, baseline).on(data));
    costs.put(
        "`./lab run 06`",
        Timing.medianOf(space.runs(), () -> space.timeLab("run", "06", "--data=" + data)));
    costs.put(
        "`mvn test -Dex=06` after a save",
        Timing.medianOf(space.runs(), () -> mavenAfterASave("-Dlab.data=" + data)));
    costs.put("`./lab run all`", space.timeLab("run", "all", "--data=" + data));
    costs.forEach(
        (wait, cost) -> report(wait + ", 600,000 rows", cost, ratio(cost, baseline, "stock")));
  }

  private Timing mavenOnAFreshClone() throws IOException, InterruptedException {
    space.unusedPath("fresh");
    return maven(space.solvedClone("fresh"));
  }

  private Timing mavenAfterASave(String... options) throws IOException, InterruptedException {
    Files.writeString(space.exercise("06"), "// saved\n", APPEND);
    return maven(space.lab(), options);
  }

  private static Timing maven(Path lab, String... options)
      throws IOException, InterruptedException {
    return TimedProcess.time(
        lab, ArrayUtils.addAll(new String[] {"mvn", "-o", "-q", "test", "-Dex=06"}, options));
  }

  private void show(String wait, Timing cost) {
    report(wait, cost, ratio(cost, stock, "stock"));
  }
}
