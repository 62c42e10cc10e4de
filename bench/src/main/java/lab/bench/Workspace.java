package lab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Where a benchmark works, and how it reports.
 *
 * @param kit the checkout whose last commit is timed
 * @param work a temporary folder
 * @param runs how often each wait is timed
 */
record Workspace(Path kit, Path work, int runs) {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /** A new clone, with its exercises solved. */
  Path solvedClone(String name) throws IOException, InterruptedException {
    TimedProcess.time(work, "git", "clone", "-q", kit.toString(), name);
    Path clone = work.resolve(name);
    FileUtils.copyDirectory(
        clone.resolve("solutions/src/main").toFile(), clone.resolve("exercises/src/main").toFile());
    return clone;
  }

  /** The clone in which {@code ./lab} has been started. */
  Path lab() throws IOException, InterruptedException {
    Path lab = work.resolve("lab");
    if (Files.notExists(lab)) {
      TimedProcess.time(solvedClone("lab"), "./lab", "setup");
    }
    return lab;
  }

  /** That clone's exercises, by their numbers. */
  Map<String, Path> exercises() throws IOException, InterruptedException {
    Map<String, Path> byNumber = new TreeMap<>();
    try (Stream<Path> files = Files.list(lab().resolve("exercises/src/main/java/lab"))) {
      files
          .filter(file -> file.getFileName().toString().startsWith("Ex"))
          .forEach(file -> byNumber.put(file.getFileName().toString().substring(2, 4), file));
    }
    return byNumber;
  }

  Path exercise(String number) throws IOException, InterruptedException {
    return Objects.requireNonNull(exercises().get(number));
  }

  Timing timeLab(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("./lab"));
    command.addAll(List.of(arguments));
    return TimedProcess.time(lab(), command.toArray(String[]::new));
  }

  /** Generated data with this many partner rows. */
  Path data(int rows) throws IOException, InterruptedException {
    Path data = work.resolve("data-" + rows);
    if (Files.notExists(data)) {
      timeLab("generate", "--rows", Integer.toString(rows), "--out", data.toString());
    }
    return data;
  }

  /** A path with nothing at it. */
  String unusedPath(String name) throws IOException {
    FileUtils.deleteDirectory(work.resolve(name).toFile());
    return work.resolve(name).toString();
  }

  static void heading() {
    System.out.println("| Wait | Seconds | Peak MB | Ratio |");
    System.out.println("|---|--:|--:|---|");
  }

  static void report(String wait, Timing cost, String... ratios) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %.2f | %,d | %s |%n",
        wait,
        cost.seconds(),
        cost.megabytes(),
        String.join(", ", ratios));
  }

  static String ratio(Timing cost, Timing baseline, String name) {
    double ratio = cost.seconds() / baseline.seconds();
    return String.format(Locale.ROOT, ratio < 0.2 ? "%.3f× %s" : "%.2f× %s", ratio, name);
  }
}
