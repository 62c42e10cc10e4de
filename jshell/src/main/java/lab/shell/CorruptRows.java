package lab.shell;

import static org.apache.spark.sql.functions.col;

import com.univocity.parsers.csv.CsvParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lab.harness.text.Printable;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/** The first corrupt rows: what the file says, and what Spark made null. */
final class CorruptRows {
  private static final int SHOWN = 8;

  private CorruptRows() {}

  static List<String> of(CsvFile file) {
    List<String> header = file.header();
    DeclaredSchema declared = DeclaredSchema.require(file, header);
    Dataset<Row> corrupt =
        file.read(declared.schema().add(CsvFile.CORRUPT, "string"))
            .where(col(CsvFile.CORRUPT).isNotNull());
    long count = corrupt.javaRDD().count();

    List<String> lines =
        new ArrayList<>(
            file.code(Optional.of(declared.code() + " + \", _corrupt_record STRING\"")));
    lines.add("var corrupt = rows.where(col(\"_corrupt_record\").isNotNull())");
    lines.add("corrupt.javaRDD().count()");
    lines.add("corrupt.takeAsList(" + SHOWN + ")");
    lines.add("");
    lines.add(
        "Corrupt rows: " + Printable.count(count) + (count > SHOWN ? ". The first " + SHOWN : ""));
    CsvParser parser = CsvFile.parser(file.sparkOptions());
    for (Row row : count == 0 ? List.<Row>of() : corrupt.takeAsList(SHOWN)) {
      String raw = row.getAs(CsvFile.CORRUPT);
      lines.add(Printable.cut(Printable.text(raw), Printable.WIDTH));
      String faults = faults(row, CsvFile.split(parser, raw), declared.schema());
      lines.add("    " + Printable.cut(faults, Printable.WIDTH - 4));
    }
    lines.addAll(declared.disagreement(file, header));
    return lines;
  }

  private static String faults(Row row, String[] fields, StructType schema) {
    List<String> nulls = new ArrayList<>();
    for (int i = 0; i < schema.size(); i++) {
      if (row.isNullAt(i)) {
        String was =
            i >= fields.length
                ? "missing"
                : fields[i] == null ? "empty" : Printable.value(fields[i]);
        nulls.add(Printable.text(schema.fieldNames()[i]) + " (" + was + ")");
      }
    }
    String width =
        fields.length == schema.size()
            ? ""
            : "%s fields for %s; ".formatted(fields.length, schema.size());
    return width + (nulls.isEmpty() ? "nothing is null" : "null: " + String.join(", ", nulls));
  }
}
