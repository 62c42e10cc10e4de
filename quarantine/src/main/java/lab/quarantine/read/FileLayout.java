package lab.quarantine.read;

import java.io.Serializable;
import java.util.List;
import lab.quarantine.read.Fields.Quoting;

/**
 * How one file holds the schema's columns.
 *
 * @param columns for each field of a record, its column's index in the schema, or {@link #UNNAMED}
 * @param body where the records begin
 */
public record FileLayout(
    InputFile source, Dialect dialect, List<Integer> columns, LinePosition body)
    implements Serializable {

  public static final int UNNAMED = -1;

  /** All that reading a record depends on, which most files of a delivery have in common. */
  public record Shape(String encoding, Dialect dialect, List<Integer> columns) {}

  public Shape shape() {
    return new Shape(source.encoding(), dialect, columns);
  }

  public int width() {
    return columns.size();
  }

  /**
   * Whether a record has the right number of fields. It may leave out unnamed columns at the end,
   * unless it still ends in a separator: then it has lost some other field.
   */
  public boolean fits(Fields fields) {
    int size = fields.size();
    if (size >= width()) {
      return size == width();
    }
    return columns.subList(size, width()).stream().allMatch(column -> column == UNNAMED)
        && !fields.isBlank(size - 1);
  }

  /** Whether a line is a full-width record by itself. Such a line never continues another. */
  public boolean standsAlone(Line line) {
    Fields fields = dialect.split(line.text());
    return line.damage() != Line.Damage.TOO_LONG
        && fields.quoting() == Quoting.VALID
        && fits(fields)
        && !fields.isBlank();
  }
}
