package lab.instructor.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import org.jspecify.annotations.Nullable;

/** The number that decides the grading data, and the file that records it. */
public final class GradingSeed {
  private static final String FILE = "seed.txt";

  private GradingSeed() {}

  public static long random() {
    return new SecureRandom().nextLong(1_000_000_000_000L);
  }

  /** The seed that {@code folder} records, or null. */
  public static @Nullable Long in(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    try {
      return Files.exists(file) ? Long.valueOf(TextFile.read(file).strip()) : null;
    } catch (NumberFormatException edited) {
      throw new LabError(file + " must hold the seed alone. report.html also has that number.");
    }
  }

  public static void write(long seed, Path folder) throws IOException {
    TextFile.write(folder.resolve(FILE), seed + "\n");
  }
}
