package lab.harness;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Looks into a Dataset without changing which columns Spark parses for it. */
public final class Frames {
  private Frames() {}

  /** The number of rows with all their columns parsed, as a write would see them. */
  public static long parsedRows(Dataset<?> frame) {
    return frame.javaRDD().count();
  }

  public static List<String> columns(Dataset<?> frame) {
    return List.of(frame.columns());
  }

  /** Each column as {@code name type}. */
  public static List<String> types(StructType schema) {
    return Arrays.stream(schema.fields())
        .map(field -> field.name() + " " + field.dataType().simpleString())
        .toList();
  }

  public static String type(Dataset<?> frame, String column) {
    Checks.expect("a column of that name", column, has(frame, column) ? column : columns(frame));
    return frame.schema().apply(column).dataType().simpleString();
  }

  public static boolean has(Dataset<?> frame, String column) {
    return columns(frame).contains(column);
  }

  /** Every row, each value as text. Spark writes the text, so no time zone gets in the way. */
  public static List<List<String>> rows(Dataset<Row> frame) {
    Column[] texts =
        columns(frame).stream()
            .map(name -> frame.col("`" + name + "`").cast("string"))
            .toArray(Column[]::new);
    return frame.select(texts).collectAsList().stream()
        .map(row -> IntStream.range(0, row.size()).mapToObj(i -> text(row, i)).toList())
        .toList();
  }

  /** Every row as text, once the Dataset has proved to have just these {@code columns}. */
  public static List<List<String>> rows(Dataset<Row> frame, List<String> columns) {
    Checks.expect("columns", columns, columns(frame));
    return rows(frame);
  }

  /** The order ids, sorted as text. */
  public static List<String> ids(Dataset<Row> frame) {
    return frame.select("order_id").collectAsList().stream()
        .map(row -> text(row, 0))
        .sorted()
        .toList();
  }

  /** The value in {@code column} of each order that has one, with all columns parsed. */
  public static Map<String, Object> nonNullById(Dataset<Row> frame, String column) {
    int id = frame.schema().fieldIndex("order_id");
    int value = frame.schema().fieldIndex(column);
    Map<String, Object> values = new TreeMap<>();
    frame
        .javaRDD()
        .filter(row -> !row.isNullAt(value))
        .collect()
        .forEach(row -> values.put(text(row, id), row.get(value)));
    return values;
  }

  /** A schema in which each of the {@code columns} is a string. */
  public static StructType allText(List<String> columns) {
    return new StructType(
        columns.stream()
            .map(name -> DataTypes.createStructField(name, DataTypes.StringType, true))
            .toArray(StructField[]::new));
  }

  private static String text(Row row, int column) {
    return String.valueOf(row.get(column));
  }
}
