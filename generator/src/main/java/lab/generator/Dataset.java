package lab.generator;

import java.io.IOException;

/** One CSV file of the lab, with its key. */
interface Dataset {
  /** The file's path below the data folder, without {@code .csv}: {@code partner/orders}. */
  String name();

  /** Writes the lines, and the answers that follow from what was put in them. */
  void writeTo(DatasetWriter out) throws IOException;
}
