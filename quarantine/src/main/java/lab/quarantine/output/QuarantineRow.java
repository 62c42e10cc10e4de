package lab.quarantine.output;

import static org.apache.spark.sql.types.DataTypes.LongType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.apache.spark.sql.types.DataTypes.createArrayType;
import static org.apache.spark.unsafe.types.UTF8String.fromString;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import lab.quarantine.read.CsvRecord;
import lab.quarantine.read.Line;
import lab.quarantine.read.UndecodableBytes;
import lab.quarantine.validate.Reason;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.StructType;

/** The quarantine table's row. Users store these, so a column may be added but never changed. */
public final class QuarantineRow {
  private QuarantineRow() {}

  public static StructType schema(TableFormat format) {
    StructType reason =
        new StructType()
            .add("code", StringType)
            .add("column", StringType)
            .add("value", StringType)
            .add("message", StringType);
    return new StructType()
        .add("file", StringType)
        .add("line", LongType)
        .add("raw", StringType)
        .add("reasons", format == TableFormat.CSV ? StringType : createArrayType(reason));
  }

  public static InternalRow of(
      TableFormat format, String file, CsvRecord record, List<Reason> reasons) {
    String raw =
        record.damage() == Line.Damage.NONE ? record.raw() : UndecodableBytes.show(record.raw());
    if (format == TableFormat.CSV) {
      return row(asText(file), record.line(), asText(raw), fromString(json(reasons)));
    }
    var structs = new Object[reasons.size()];
    for (int i = 0; i < structs.length; i++) {
      Reason reason = reasons.get(i);
      structs[i] =
          row(
              fromString(reason.code()),
              fromString(reason.column()),
              fromString(reason.value()),
              fromString(reason.message()));
    }
    return row(fromString(file), record.line(), fromString(raw), new GenericArrayData(structs));
  }

  /**
   * People open this table in a spreadsheet, which would run a cell that starts like a formula. An
   * apostrophe stops that, and one that was there gets another, so that it can be undone.
   */
  private static Object asText(String cell) {
    return fromString("=+-@\t\r'".indexOf(cell.charAt(0)) < 0 ? cell : "'" + cell);
  }

  private static String json(List<Reason> reasons) {
    ArrayNode array = JsonNodeFactory.instance.arrayNode();
    for (Reason reason : reasons) {
      array
          .addObject()
          .put("code", reason.code())
          .put("column", reason.column())
          .put("value", reason.value())
          .put("message", reason.message());
    }
    return array.toString();
  }

  private static InternalRow row(Object... values) {
    return new GenericInternalRow(values);
  }
}
