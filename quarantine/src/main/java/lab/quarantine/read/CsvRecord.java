package lab.quarantine.read;

/** One record as the file has it. {@code line} is its first physical line. */
public record CsvRecord(long line, String raw, Fields fields, Line.Damage damage) {

  public boolean isBlank() {
    return damage == Line.Damage.NONE && fields.isBlank();
  }
}
