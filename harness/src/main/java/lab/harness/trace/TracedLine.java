package lab.harness.trace;

import java.io.Serializable;
import java.util.List;

/**
 * One line of a file and its fate. Under {@code multiLine} it is a record, which can span lines.
 *
 * @param number the physical line on which it starts, from 1, as an editor counts
 * @param fields its first fields, cut short if they are long. An empty field is an empty string.
 * @param fieldCount how many fields it has
 * @param badColumns the index of each column whose value does not fit its type, parsed or not
 * @param isHeader true also for a header on which the action failed
 */
public record TracedLine(
    long number,
    long lastNumber,
    boolean isHeader,
    List<String> fields,
    int fieldCount,
    List<Integer> badColumns,
    LineFate fate)
    implements Serializable {

  /** Whether something is wrong with the line, even if the action did not notice. */
  public boolean isBroken(ParserSetup setup) {
    return fate == LineFate.STOPPED
        || fate.isData() && (fieldCount != setup.columns().size() || !badColumns.isEmpty());
  }

  /** The field of that column, or an empty string if the line is too short to have one. */
  public String field(int column) {
    return column < fields.size() ? fields.get(column) : "";
  }
}
