package lab.generator.write;

import java.io.IOException;
import java.nio.file.Path;
import lab.harness.data.DataFolder;

/** Describes one CSV file of the lab, and can write it with its answer key. */
public interface DatasetSpec {
  /** The file's path below the data folder, without {@code .csv}: {@code partner/orders}. */
  String name();

  /** Writes the lines, and returns the answers: one of the key records in lab.harness.data. */
  Record writeLines(DatasetWriter out) throws IOException;

  /** Writes the file and its key into {@code folder}. */
  default void writeTo(Path folder) throws IOException {
    try (DatasetWriter out = new DatasetWriter(DataFolder.at(folder), name())) {
      out.finish(writeLines(out));
    }
  }
}
