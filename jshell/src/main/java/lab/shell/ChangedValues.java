package lab.shell;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import lab.harness.text.Printable;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.csv.CSVOptions;
import org.apache.spark.sql.catalyst.csv.UnivocityParser;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.DatetimeType;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Finds the values that an inferred type would change, such as 00123, which becomes 123. */
final class ChangedValues {
  /** A number has no leading zero, comma or letter. 12E3 is more likely a code than 12000. */
  private static final Pattern NUMBER =
      Pattern.compile("-?(0|[1-9]\\d*)?(\\.\\d*)?|-?\\d(\\.\\d+[eE][+-]?|[eE][+-])\\d{1,3}");

  /** Spark fills in the missing parts of a date, and drops digits after the microsecond. */
  private static final Pattern WHOLE_DATE =
      Pattern.compile("\\d{4}-\\d\\d?-\\d(?!.*\\.\\d{6}0*[1-9])");

  private static final int DIGITS_OF_A_DOUBLE = 15;

  private record Found(long row, String text) implements Serializable {}

  private record Partition(long rows, Map<Integer, Found> found) implements Serializable {}

  private ChangedValues() {}

  /** For each column that has such a value, a description of the first. */
  static SortedMap<Integer, String> find(CsvFile file, StructType inferred) {
    CSVOptions options = file.sparkOptions();
    StructField[] columns = inferred.fields();
    var parser = new UnivocityParser(inferred, options);
    SortedMap<Integer, String> changes = new TreeMap<>();
    long before = 0;
    for (Partition partition :
        file.read()
            .javaRDD()
            .mapPartitions(rows -> List.of(scan(rows, columns, options)).iterator())
            .collect()) {
      for (var entry : partition.found().entrySet()) {
        Found found = entry.getValue();
        changes.putIfAbsent(
            entry.getKey(),
            "%s becomes %s, row %s"
                .formatted(
                    Printable.value(found.text()),
                    read(parser, columns[entry.getKey()], found.text()),
                    Printable.count(before + found.row())));
      }
      before += partition.rows();
    }
    return changes;
  }

  private static Partition scan(Iterator<Row> rows, StructField[] columns, CSVOptions options) {
    Map<Integer, Found> found = new HashMap<>();
    long count = 0;
    while (rows.hasNext()) {
      Row row = rows.next();
      count++;
      for (int i = 0; i < columns.length; i++) {
        if (!row.isNullAt(i) && changes(row.getString(i), columns[i].dataType(), options)) {
          found.putIfAbsent(i, new Found(count, row.getString(i)));
        }
      }
    }
    return new Partition(count, found);
  }

  private static boolean changes(String text, DataType type, CSVOptions options) {
    if (type instanceof DatetimeType) {
      var format =
          type instanceof DateType ? options.dateFormatOption() : options.timestampFormatInRead();
      return format.isEmpty() && !WHOLE_DATE.matcher(text.strip()).lookingAt();
    }
    if (!(type instanceof NumericType)) {
      return false;
    }
    String number = text.strip();
    if (!NUMBER.matcher(number).matches()) {
      // NaN and Inf have no digit, and keep their meaning.
      return number.chars().anyMatch(Character::isDigit);
    }
    if (!(type instanceof DoubleType) || number.length() <= DIGITS_OF_A_DOUBLE) {
      return false;
    }
    double binary = Double.parseDouble(number);
    return Double.isInfinite(binary)
        || new BigDecimal(number).compareTo(BigDecimal.valueOf(binary)) != 0;
  }

  /** What Spark's own parser makes of the text. */
  private static String read(UnivocityParser parser, StructField column, String text) {
    try {
      Object value = parser.makeConverter(column.name(), column.dataType(), true).apply(text);
      return new Literal(value, column.dataType()).toString();
    } catch (RuntimeException notThatType) {
      return "null";
    }
  }
}
