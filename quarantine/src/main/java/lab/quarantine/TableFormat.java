package lab.quarantine;

/** The file format of the two tables. */
public enum TableFormat {
  PARQUET,
  CSV,
  JSON
}
