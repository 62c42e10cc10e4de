package lab.shell;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import lab.harness.text.Printable;
import lab.harness.text.TextTable;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.util.QuotingUtils;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;

/** How many rows each mode gives to a query that needs no column, one, or all. */
final class Modes {
  private static final String FAILFAST = "FAILFAST";

  private Modes() {}

  static List<String> of(CsvFile file) {
    List<String> header = file.header();
    DeclaredSchema declared = DeclaredSchema.require(file, header);
    String column = QuotingUtils.quoteIfNeeded(firstThatCanFail(declared.schema()));
    TextTable table =
        new TextTable("", "count()", Printable.cut(column, 18) + " alone", "all columns");
    for (String mode : List.of("PERMISSIVE", "DROPMALFORMED", FAILFAST)) {
      Dataset<Row> rows = file.with("mode", mode).read(declared.schema());
      table.add(
          mode,
          cell(mode, rows::count),
          cell(mode, () -> rows.select(column).javaRDD().count()),
          cell(mode, () -> rows.javaRDD().count()));
    }
    List<String> lines =
        new ArrayList<>(file.with("mode", "DROPMALFORMED").code(Optional.of(declared.code())));
    lines.add("rows.count()");
    lines.add("rows.select(" + Printable.literal(column) + ").javaRDD().count()");
    lines.add("rows.javaRDD().count()  // and the same in the other two modes");
    lines.add("");
    lines.addAll(table.lines());
    lines.addAll(declared.disagreement(file, header));
    return lines;
  }

  private static String firstThatCanFail(StructType schema) {
    return Arrays.stream(schema.fields())
        .filter(field -> !(field.dataType() instanceof StringType))
        .findFirst()
        .orElse(schema.fields()[0])
        .name();
  }

  /** Only FAILFAST may throw. If another mode does, no figure of the table can be trusted. */
  private static String cell(String mode, LongSupplier count) {
    try {
      return Printable.count(count.getAsLong());
    } catch (Exception thrown) {
      if (mode.equals(FAILFAST) && thrown instanceof SparkThrowable) {
        return Causes.name(thrown);
      }
      throw thrown;
    }
  }
}
