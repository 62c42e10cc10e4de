package lab.bench;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;

/** The yardstick: a Maven project with one untuned Spark exercise. */
record StockLab(Workspace space, Path project) {
  static final Path OWN = Path.of("bench/stock");

  /** A fresh copy, tested on the lab's own data with these options for Maven. */
  Timing time(String... options) throws IOException, InterruptedException {
    return timeOn(space.kit().resolve("data"), options);
  }

  Timing timeOn(Path data, String... options) throws IOException, InterruptedException {
    Path copy = Path.of(space.unusedPath("stock"));
    FileUtils.copyDirectory(project.toFile(), copy.toFile());
    String csv = "-Dcsv=" + data.resolve("partner/orders.csv");
    return TimedProcess.time(
        copy, ArrayUtils.addAll(new String[] {"mvn", "-B", "-q", "test", csv}, options));
  }
}
