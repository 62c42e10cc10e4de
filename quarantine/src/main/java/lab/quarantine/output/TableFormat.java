package lab.quarantine.output;

/** The file format of the two tables. */
public enum TableFormat {
  PARQUET,
  CSV,
  JSON
}
