package lab.quarantine.read;

import java.util.List;
import lab.quarantine.read.Fields.Quoting;
import lab.quarantine.read.Line.Damage;

/** One record as the file has it. {@code line} is its first physical line. */
public record CsvRecord(long line, String raw, Fields fields, Damage damage) {

  static CsvRecord of(Line line, Dialect dialect) {
    long number = line.start().line();
    return dialect.isComment(line.text())
        ? new CsvRecord(number, line.text(), new Fields(List.of(), Quoting.VALID), Damage.NONE)
        : new CsvRecord(number, line.text(), dialect.split(line.text()), line.damage());
  }

  static CsvRecord join(List<Line> span, Dialect dialect) {
    var text = new StringBuilder();
    String ending = "";
    Damage damage = Damage.NONE;
    for (Line line : span) {
      text.append(ending).append(line.text());
      ending = line.ending();
      damage = line.damage() == Damage.NONE ? damage : line.damage();
    }
    String raw = text.toString();
    return new CsvRecord(span.get(0).start().line(), raw, dialect.split(raw), damage);
  }

  /** The number of the line after this record. */
  public long nextLine() {
    return line + Math.max(1, raw.lines().count());
  }

  /** Whether the record is a comment, an empty line, or only separators and spaces. */
  public boolean isBlank() {
    return damage == Damage.NONE && fields.isBlank();
  }
}
