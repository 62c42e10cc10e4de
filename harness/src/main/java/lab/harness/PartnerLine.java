package lab.harness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import lab.harness.data.PartnerKey.Fault;
import org.apache.spark.sql.types.StructType;

/**
 * A line of a partner file, with the faults that its key gives it. What Spark must make of the line
 * follows from those, so no test has to parse it with Spark.
 *
 * @param number the line's number in the file, or 0 if a test made the line up
 */
public record PartnerLine(int number, String text, List<Fault> faults) {
  private static final List<String> COLUMNS = List.of(Partner.SCHEMA.fieldNames());

  public String id() {
    return text.substring(0, text.indexOf(','));
  }

  /** No field of a partner file is quoted. */
  public List<String> fields() {
    return List.of(text.split(",", -1));
  }

  public boolean has(Fault... anyOf) {
    return !Collections.disjoint(faults, List.of(anyOf));
  }

  public boolean isCorrupt() {
    return faults.stream().anyMatch(Fault::corrupts);
  }

  public boolean parses() {
    return !isCorrupt();
  }

  public boolean hasRightWidth() {
    return !has(Fault.TOO_FEW_FIELDS, Fault.TOO_MANY_FIELDS);
  }

  public boolean isClean() {
    return faults.isEmpty();
  }

  public boolean isRejected() {
    return !isClean();
  }

  /** A copy with {@code field} in {@code column}, which gives it just the faults {@code now}. */
  public PartnerLine with(String column, String field, Fault... now) {
    List<String> fields = new ArrayList<>(fields());
    fields.set(COLUMNS.indexOf(column), field);
    return new PartnerLine(0, String.join(",", fields), List.of(now));
  }

  /** A copy that is another order. */
  PartnerLine withIdSuffix(String suffix) {
    return with("order_id", id() + suffix, faults.toArray(Fault[]::new));
  }

  /** The row that a PERMISSIVE read gives, for any of the columns of {@link Partner#LABELLED}. */
  public List<String> values(StructType columns) {
    List<String> fields = fields();
    return Stream.of(columns.fieldNames()).map(column -> value(column, fields)).toList();
  }

  /** The row that a read gives if every column is a string, so that no value fails to parse. */
  public List<String> valuesAsText() {
    return new PartnerLine(number, text, List.of()).values(Partner.SCHEMA);
  }

  /** One of the {@link #values}. */
  public String value(String column) {
    return value(column, fields());
  }

  private String value(String column, List<String> fields) {
    if (column.equals(Partner.CORRUPT)) {
      return isCorrupt() ? text : Frames.NULL;
    }
    if (column.equals("reason")) {
      return isClean() ? Frames.NULL : Collections.min(faults).reason();
    }
    int index = COLUMNS.indexOf(column);
    boolean isNull =
        index >= fields.size()
            || fields.get(index).isEmpty()
            || (column.equals("qty") && has(Fault.BAD_QUANTITY))
            || (column.equals("order_ts") && has(Fault.BAD_TIMESTAMP));
    return isNull ? Frames.NULL : fields.get(index);
  }
}
