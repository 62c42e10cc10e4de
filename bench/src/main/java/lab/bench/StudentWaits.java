package lab.bench;

import static java.nio.file.StandardOpenOption.APPEND;
import static lab.bench.Site.ratio;
import static lab.bench.Site.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** What a student waits for. Every exercise is solved, since a pass runs the most code. */
record StudentWaits(Site site, Cost stock) {
  private static final String SOLVED = "Solved.";
  private static final int MILLIS_TO_READ_THE_TASK = 15_000;
  private static final int MILLIS_BETWEEN_SAVES = 500;
  private static final int SAVES_TO_COMPARE = 20;

  /** These come close to their targets, so they take turns with a yardstick of their own. */
  void commands(StockLab stockLab) throws Exception {
    List<Cost> costs =
        Cost.mediansOf(
            site.runs(),
            List.of(
                () -> stockLab.time("-o"),
                () -> site.timeLab("run", "06"),
                this::mavenOnAFreshClone,
                this::mavenAfterASave));
    StudentWaits beside = new StudentWaits(site, costs.get(0));
    report("The stock lab, in turn with the next three", costs.get(0));
    beside.show("`./lab run 06`", costs.get(1));
    beside.show("`mvn test -Dex=06`, fresh clone", costs.get(2));
    beside.show("`mvn test -Dex=06` after a save, once `./lab` has been started", costs.get(3));
    for (String command : List.of("list", "hint 06", "--help")) {
      show(
          "`./lab " + command + "`",
          Cost.medianOf(site.runs(), () -> site.timeLab(command.split(" "))));
    }
    show("`./lab run all`", site.timeLab("run", "all"));
  }

  void saves() throws Exception {
    try (Running watch = watchAtOnce("06")) {
      show(
          "The first saves after a start, exercise 06",
          Cost.median(saves(watch, "06", site.runs())));
    }
    try (Running watch = watch("06")) {
      show("Save to verdict, exercise 06", Cost.median(saves(watch, "06", 3 * site.runs())));
      Map<String, Cost> all = new TreeMap<>();
      for (String number : exercises().keySet()) {
        watch.restart();
        watch.type("l" + number);
        watch.until("solution " + number);
        all.put(number, Cost.median(saves(watch, number, site.runs())));
      }
      var slowest =
          Collections.max(
              all.entrySet(), Comparator.comparing(entry -> entry.getValue().seconds()));
      show("Save to verdict, the median exercise", Cost.median(List.copyOf(all.values())));
      show("Save to verdict, the slowest exercise (" + slowest.getKey() + ")", slowest.getValue());
    }
  }

  void manySaves() throws Exception {
    try (Running watch = watch("06")) {
      List<Cost> costs = saves(watch, "06", 200);
      for (int first : new int[] {0, 90, 180}) {
        show(
            "Saves " + (first + 1) + " to " + (first + SAVES_TO_COMPARE) + " of 200",
            Cost.median(costs.subList(first, first + SAVES_TO_COMPARE)));
      }
    }
  }

  /** Against the stock lab on the same rows. */
  void largeLab() throws Exception {
    Path data = site.data(600_000);
    StockLab stockLab = new StockLab(site, StockLab.OWN);
    Cost baseline = Cost.medianOf(site.runs(), () -> stockLab.timeOn(data, "-o", "-Drows=600000"));
    report("The stock lab, 600,000 rows", baseline);
    Map<String, Cost> costs = new LinkedHashMap<>();
    try (Running watch = watch("06 --data '" + data + "'")) {
      costs.put("Save to verdict, exercise 06", Cost.median(saves(watch, "06", 3 * site.runs())));
    }
    costs.put(
        "`./lab run 06`",
        Cost.medianOf(site.runs(), () -> site.timeLab("run", "06", "--data=" + data)));
    costs.put(
        "`mvn test -Dex=06` after a save",
        Cost.medianOf(site.runs(), () -> mavenAfterASave("-Dlab.data=" + data)));
    costs.put("`./lab run all`", site.timeLab("run", "all", "--data=" + data));
    costs.forEach(
        (wait, cost) -> report(wait + ", 600,000 rows", cost, ratio(cost, baseline, "stock")));
  }

  private Running watch(String arguments) throws IOException, InterruptedException {
    Running watch = watchAtOnce(arguments);
    Thread.sleep(MILLIS_TO_READ_THE_TASK);
    return watch;
  }

  private Running watchAtOnce(String arguments) throws IOException, InterruptedException {
    Running watch = Running.inTerminal(site.lab(), "./lab watch " + arguments);
    watch.until(SOLVED);
    return watch;
  }

  private List<Cost> saves(Running watch, String number, int count)
      throws IOException, InterruptedException {
    Path file = file(number);
    List<Cost> costs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Thread.sleep(MILLIS_BETWEEN_SAVES);
      watch.restart();
      save(file);
      costs.add(watch.until(SOLVED));
    }
    return costs;
  }

  private Path file(String number) throws IOException, InterruptedException {
    return Objects.requireNonNull(exercises().get(number));
  }

  private Map<String, Path> exercises() throws IOException, InterruptedException {
    Map<String, Path> byNumber = new TreeMap<>();
    try (Stream<Path> files = Files.list(site.lab().resolve("exercises/src/main/java/lab"))) {
      files
          .filter(file -> file.getFileName().toString().startsWith("Ex"))
          .forEach(file -> byNumber.put(file.getFileName().toString().substring(2, 4), file));
    }
    return byNumber;
  }

  private static void save(Path file) throws IOException {
    Files.writeString(file, "// saved\n", APPEND);
  }

  private Cost mavenOnAFreshClone() throws IOException, InterruptedException {
    site.vacant("fresh");
    return maven(site.solvedClone("fresh"));
  }

  private Cost mavenAfterASave(String... options) throws IOException, InterruptedException {
    save(file("06"));
    return maven(site.lab(), options);
  }

  private static Cost maven(Path lab, String... options) throws IOException, InterruptedException {
    return Running.time(
        lab, ArrayUtils.addAll(new String[] {"mvn", "-o", "-q", "test", "-Dex=06"}, options));
  }

  private void show(String wait, Cost cost) {
    report(wait, cost, ratio(cost, stock, "stock"));
  }
}
