package lab.bench;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;

/** The yardstick: a Maven project with one untuned Spark exercise. */
record StockLab(Site site, Path project) {
  /** A fresh copy, tested with these options for Maven. */
  Cost time(String... options) throws IOException, InterruptedException {
    Path copy = Path.of(site.vacant("stock"));
    FileUtils.copyDirectory(project.toFile(), copy.toFile());
    String csv = "-Dcsv=" + site.kit().resolve("data/partner/orders.csv");
    return Running.time(
        copy, ArrayUtils.addAll(new String[] {"mvn", "-B", "-q", "test", csv}, options));
  }
}
