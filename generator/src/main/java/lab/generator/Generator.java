package lab.generator;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import lab.generator.datasets.Datasets;
import lab.generator.plan.Plan;
import lab.generator.publish.GeneratedFolder;
import lab.generator.publish.StagingFolder;
import lab.generator.write.DatasetSpec;
import lab.harness.text.LabError;
import org.apache.commons.io.FileUtils;

/** Writes every dataset of a plan, laid out as in {@code data/}. */
public final class Generator {
  /**
   * What a row of partner/orders.csv adds to the file and its key, at the usual share of faults.
   */
  private static final long BYTES_PER_ROW = 68;

  private Generator() {}

  /**
   * Writes into {@code folder}, which may hold nothing but an earlier run's unchanged files. If it
   * fails, the folder keeps the files that it had.
   */
  public static void generate(Plan plan, Path folder) throws IOException {
    generate(plan, folder, percent -> {});
  }

  /** The same. After the first second, it tells {@code progress} the percentage that is done. */
  static void generate(Plan plan, Path folder, IntConsumer progress) throws IOException {
    List<Path> earlier = new ArrayList<>(new GeneratedFolder(folder).ownFiles());
    long bytes = plan.rows() * BYTES_PER_ROW;
    ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    try (StagingFolder staging = StagingFolder.in(folder)) {
      requireSpace(bytes, folder);
      clock.scheduleWithFixedDelay(
          () ->
              progress.accept(
                  (int) Math.min(99, FileUtils.sizeOf(staging.path().toFile()) * 100 / bytes)),
          1000,
          100,
          TimeUnit.MILLISECONDS);
      for (DatasetSpec dataset : Datasets.of(plan)) {
        dataset.writeTo(staging.path());
      }
      // Keys leave last and arrive first, so that at no moment is a file without its own key.
      Collections.reverse(earlier);
      staging.replace(earlier, new GeneratedFolder(staging.path()).files());
    } catch (IOException failure) {
      throw new LabError(
          "The data could not be written: %s\nNo file in %s was changed. Check that the disk has room and that you may write there, and try again."
              .formatted(
                  failure instanceof AccessDeniedException denied
                      ? "permission denied for " + denied.getFile()
                      : failure.getMessage(),
                  folder));
    } finally {
      clock.shutdownNow();
    }
  }

  /** Copies what an earlier run wrote, and refuses if a file of it has changed since. */
  public static void copy(Path generated, Path folder) throws IOException {
    for (Path file : new GeneratedFolder(generated).ownFiles()) {
      FileUtils.copyFile(file.toFile(), folder.resolve(generated.relativize(file)).toFile());
    }
  }

  private static void requireSpace(long bytes, Path folder) throws IOException {
    long free = Files.getFileStore(folder).getUsableSpace();
    if (free < bytes) {
      throw new LabError(
          "That many rows take about %s, and the disk has %s free. Ask for fewer."
              .formatted(
                  FileUtils.byteCountToDisplaySize(bytes), FileUtils.byteCountToDisplaySize(free)));
    }
  }
}
