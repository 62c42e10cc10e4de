package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectByKey;
import static lab.harness.Checks.expectEach;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Totals;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex04CorruptRecordsTest {
  @Task(
      number = 1,
      title = "the partner's schema as DDL",
      on = {"partner/tiny", "partner/tiny-2"})
  void theDdlFitsTheFile(Delivery<PartnerKey> delivery) {
    StructType found = StructType.fromDDL(Ex04CorruptRecords.ddl());
    List<String> types = Frames.types(found);
    expect(
        "columns",
        delivery.key().header(),
        List.of(found.fieldNames()),
        why(
            found.size() > Partner.SCHEMA.size(),
            "This is the partner's contract, so it has only the file's own columns."));
    expectEach(
        "types",
        Frames.types(Partner.SCHEMA),
        types,
        why(
            types.contains("qty string"),
            "Any text is a valid string, so Spark could never tell you that \"two\" is wrong."),
        why(types.contains("order_ts date"), "A date has no time of day."));
  }

  @Task(
      number = 2,
      title = "keep the broken lines",
      on = {"partner/orders", "partner/orders-2"})
  void brokenLinesAreKept(Delivery<PartnerKey> delivery, SparkSession spark) throws IOException {
    expectLines(
        delivery,
        Ex04CorruptRecords.flagged(spark, delivery.path(), Partner.SCHEMA),
        Partner.CORRUPT);
  }

  @Task(
      number = 3,
      title = "a name of your own",
      on = {"partner/tiny", "partner/half-broken-2"})
  void theColumnCanHaveAnyName(Delivery<PartnerKey> delivery, SparkSession spark)
      throws IOException {
    String name = "raw_" + delivery.key().totals().rows();
    expectLines(
        delivery, Ex04CorruptRecords.flaggedAs(spark, delivery.path(), Partner.SCHEMA, name), name);
  }

  @Task(
      number = 4,
      title = "count the corrupt rows",
      on = {"partner/orders", "partner/orders-2"})
  void everyCorruptRowIsCounted(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    long found = Ex04CorruptRecords.countCorrupt(Partner.flagged(spark, delivery));
    expect(
        "corrupt rows",
        totals.corrupt(),
        found,
        why(
            found == totals.badQuantity() + totals.emptyQuantity(),
            "That is the number of null quantities. An empty qty is null and parses, and a row can be corrupt with a good qty."),
        why(found == totals.survivors(), "Those are the rows that do parse."),
        why(
            found < totals.corrupt(),
            "Spark parsed only the columns that your query names, and a row is corrupt only if what was parsed of it fails."));
    note("%s: %,d of %,d rows are corrupt", delivery, found, totals.rows());
  }

  private static void expectLines(Delivery<PartnerKey> delivery, Dataset<Row> found, String column)
      throws IOException {
    expectEach(
        "columns",
        Frames.types(Partner.SCHEMA.add(column, "string")),
        Frames.types(found.schema()),
        why(
            !Frames.has(found, column),
            "Spark adds no column to a schema that you give it, and StructType.add() returns a new schema."));
    long rows = Frames.parsedRows(found);
    expect(
        "rows",
        delivery.key().totals().rows(),
        rows,
        why(rows > delivery.key().totals().rows(), "The header line became a row."),
        why(true, "Rows were dropped. Only PERMISSIVE mode keeps them all."));
    Map<String, Object> lines = Frames.nonNullById(found, column);
    expectByKey(
        column + " of order",
        Partner.corruptLines(delivery),
        lines,
        why(
            !column.equals(Partner.CORRUPT),
            "The reader does not know that this column is special, and takes it for an eighth field of the file."));
  }
}
