package lab.quarantine;

/** One record as the file has it. {@code line} is its first physical line. */
record CsvRecord(long line, String raw, Fields fields, Line.Damage damage) {

  boolean isBlank() {
    return damage == Line.Damage.NONE && fields.isBlank();
  }
}
