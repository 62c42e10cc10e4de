package lab.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes every dataset of a plan, laid out as in {@code data/}. */
public final class Generator {
  private Generator() {}

  /** Writes into {@code folder}, which must be empty or absent. */
  public static void generate(Plan plan, Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (var entries = Files.list(folder)) {
        if (entries.findAny().isPresent()) {
          throw new Refusal(folder + " is not empty. Name a new folder with --out.");
        }
      }
    }
    for (Dataset dataset : Datasets.of(plan)) {
      try (DatasetWriter out = new DatasetWriter(folder, dataset.name())) {
        dataset.writeTo(out);
      }
    }
  }
}
