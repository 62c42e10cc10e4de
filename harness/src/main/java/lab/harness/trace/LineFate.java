package lab.harness.trace;

/** What became of a line of a file in one action. */
public enum LineFate {
  HEADER,
  /** A blank line or a comment. */
  SKIPPED,
  KEPT,
  /** Kept as a good row, because Spark did not parse the part that is broken. */
  UNNOTICED,
  /** Kept by PERMISSIVE as a corrupt record, with null for each bad value. */
  CORRUPT,
  DROPPED,
  /** Left out by a filter that Spark pushed down into the parser. */
  FILTERED,
  /** The action failed on this line. */
  STOPPED,
  /** The action had failed, or had enough rows, before it came to this line. */
  NOT_READ,
  /** Spark may or may not have come to this line. */
  UNKNOWN;

  /** Whether the parser handed a row on to the rest of the query. */
  public boolean givesRow() {
    return this == KEPT || this == UNNOTICED || this == CORRUPT;
  }

  /** Whether the line holds data, and is not the header or blank. */
  public boolean isData() {
    return this != HEADER && this != SKIPPED;
  }
}
