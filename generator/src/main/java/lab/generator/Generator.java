package lab.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.apache.commons.io.FileUtils;

/** Writes every dataset of a plan, laid out as in {@code data/}. */
public final class Generator {
  /** Of partner/orders.csv and its key together, at the lesson's share of faults. */
  private static final long BYTES_OF_A_ROW = 68;

  private Generator() {}

  /** Writes into {@code folder}, which may hold nothing but an earlier run's unchanged files. */
  public static void generate(Plan plan, Path folder) throws IOException {
    generate(plan, folder, percent -> {});
  }

  /** The same. After the first second, {@code progress} hears about how far it has come. */
  static void generate(Plan plan, Path folder, IntConsumer progress) throws IOException {
    List<Path> earlier = new ArrayList<>(new GeneratedFolder(folder).ownFiles());
    long bytes = plan.rows() * BYTES_OF_A_ROW;
    ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    try (Draft draft = Draft.in(folder)) {
      requireSpace(bytes, folder);
      clock.scheduleWithFixedDelay(
          () ->
              progress.accept(
                  (int) Math.min(99, FileUtils.sizeOf(draft.path().toFile()) * 100 / bytes)),
          1000,
          100,
          TimeUnit.MILLISECONDS);
      for (Dataset dataset : Datasets.of(plan)) {
        try (DatasetWriter out = new DatasetWriter(draft.path(), dataset.name())) {
          dataset.writeTo(out);
        }
      }
      // Keys leave last and arrive first, so that at no moment is a file without its own key.
      Collections.reverse(earlier);
      draft.swap(earlier, new GeneratedFolder(draft.path()).files());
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
      throw new Refusal(
          "That many rows take about %s, and the disk has %s free. Ask for fewer."
              .formatted(
                  FileUtils.byteCountToDisplaySize(bytes), FileUtils.byteCountToDisplaySize(free)));
    }
  }
}
