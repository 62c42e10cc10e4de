package lab.bench;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;

/** The yardstick: a Maven project with one untuned Spark exercise. */
record StockLab(Site site, Path project) {
  static final Path OWN = Path.of("bench/stock");

  /** A fresh copy, tested on the lab's own data with these options for Maven. */
  Cost time(String... options) throws IOException, InterruptedException {
    return timeOn(site.kit().resolve("data"), options);
  }

  Cost timeOn(Path data, String... options) throws IOException, InterruptedException {
    Path copy = Path.of(site.vacant("stock"));
    FileUtils.copyDirectory(project.toFile(), copy.toFile());
    String csv = "-Dcsv=" + data.resolve("partner/orders.csv");
    return Running.time(
        copy, ArrayUtils.addAll(new String[] {"mvn", "-B", "-q", "test", csv}, options));
  }
}
