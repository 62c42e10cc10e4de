package lab.harness.trace;

/** The text that Spark hands to its parser in one piece, and the physical lines that it covers. */
record NumberedRecord(long number, long lastNumber, String text, Role role) {
  enum Role {
    HEADER,
    SKIPPED,
    DATA
  }
}
