package lab.quarantine.read;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * How one file holds the schema's columns.
 *
 * @param names for each field of a record, its name in the header, which may be empty
 * @param columns for each field, its column's index in the schema, {@link #UNNAMED} or {@link
 *     #IGNORED}
 * @param body where the records begin
 */
public record FileLayout(
    InputFile source, Dialect dialect, List<String> names, List<Integer> columns, LinePosition body)
    implements Serializable {

  /** A field that is in no column of the schema, and must be empty. */
  public static final int UNNAMED = -1;

  /** A field that the user does not want. */
  public static final int IGNORED = -2;

  /** All that reading a record depends on, which most files of a delivery have in common. */
  public record Shape(
      String encoding, Dialect dialect, List<String> names, List<Integer> columns) {}

  public Shape shape() {
    return new Shape(source.encoding(), dialect, names, columns);
  }

  public int width() {
    return columns.size();
  }

  /** This layout, with unnamed fields added at the end of each record. */
  public FileLayout widenedTo(int width) {
    List<String> moreNames = new ArrayList<>(names);
    List<Integer> moreColumns = new ArrayList<>(columns);
    moreNames.addAll(Collections.nCopies(width - width(), ""));
    moreColumns.addAll(Collections.nCopies(width - width(), UNNAMED));
    return new FileLayout(source, dialect, moreNames, moreColumns, body);
  }

  /**
   * Whether a record has valid quotes and the right number of fields. It may leave out unnamed
   * columns at the end, unless it still ends in a separator: then it has lost some other field.
   */
  public boolean fits(Fields fields) {
    int size = fields.size();
    if (fields.quoting() != Fields.Quoting.VALID || size == 0 || size > width()) {
      return false;
    }
    for (int position = size; position < width(); position++) {
      if (!names.get(position).isBlank()) {
        return false;
      }
    }
    return size == width() || !fields.isBlank(size - 1);
  }
}
