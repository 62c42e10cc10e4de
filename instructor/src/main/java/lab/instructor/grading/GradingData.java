package lab.instructor.grading;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lab.generator.FreshData;
import lab.generator.Generator;
import lab.generator.plan.Plan;
import lab.generator.publish.StagingFolder;
import lab.harness.data.DataFolder;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** The data that submissions are graded on. It exists only until this is closed. */
public final class GradingData implements Closeable {
  private final StagingFolder shelf = StagingFolder.temporary();
  private final long seed;
  private final Path stock;
  private @Nullable List<Plan> madeFor;

  /** {@code stock} is the kit's own data folder, which a handout with no seed copies. */
  public GradingData(long seed, Path stock) throws IOException {
    this.seed = seed;
    this.stock = stock;
  }

  /** Data unlike the stock data and that of the {@code handouts}. It replaces the last. */
  public synchronized DataFolder unlike(List<Plan> handouts) throws IOException {
    Path fresh = shelf.path().resolve("fresh");
    if (!handouts.equals(madeFor)) {
      FileUtils.cleanDirectory(shelf.path().toFile());
      List<Path> known = new ArrayList<>(List.of(stock));
      for (Plan handout : handouts) {
        Path folder = Files.createTempDirectory(shelf.path(), "handout");
        Generator.generate(handout, folder);
        known.add(folder);
      }
      FreshData.generate(seed, known, fresh);
      madeFor = handouts;
    }
    return DataFolder.at(fresh);
  }

  @Override
  public void close() {
    shelf.close();
  }
}
