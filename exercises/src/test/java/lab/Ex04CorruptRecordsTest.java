package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectSchema;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.PartnerInput;
import lab.harness.PartnerLine;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Fault;
import lab.harness.data.PartnerKey.Totals;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex04CorruptRecordsTest {
  @Task(number = 1, title = "the partner's schema as DDL", on = "partner/orders")
  void theDdlFitsTheFile(Delivery<PartnerKey> delivery) {
    StructType found = StructType.fromDDL(Ex04CorruptRecords.ddl());
    List<String> columns = List.of(found.fieldNames());
    expect(
        "the columns",
        delivery.key().header(),
        columns,
        why(
            columns.contains(Partner.CORRUPT),
            "This schema describes the partner's file, so it has only the file's own columns. Task 2 adds _corrupt_record."));
    for (StructField field : Partner.SCHEMA.fields()) {
      String type = found.apply(field.name()).dataType().simpleString();
      expect(
          "the type of " + field.name(),
          field.dataType().simpleString(),
          type,
          why(
              type.equals("string"),
              "Any text is a valid string, so Spark could never tell you that a value such as \"two\" is wrong."),
          why(type.equals("date"), "A date has no time of day."));
    }
  }

  @Task(
      number = 2,
      title = "keep the broken lines",
      on = {"partner/orders", "partner/orders-2"})
  void brokenLinesAreKept(Delivery<PartnerKey> delivery, SparkSession spark) {
    expectLines(
        PartnerInput.of(delivery),
        Ex04CorruptRecords.flagged(spark, delivery.path(), Partner.SCHEMA),
        Partner.CORRUPT);
  }

  @Task(number = 3, title = "a name of your own", on = "partner/orders-2")
  void theColumnCanHaveAnyName(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    PartnerInput input = PartnerInput.examplesOf(delivery, scratch);
    String name = "raw_" + delivery.key().totals().rows();
    expectLines(
        input, Ex04CorruptRecords.flaggedAs(spark, input.path(), Partner.SCHEMA, name), name);
  }

  @Task(number = 4, title = "count the corrupt rows", on = "partner/orders")
  void allCorruptRowsAreCounted(Delivery<PartnerKey> delivery, SparkSession spark)
      throws IOException {
    Totals totals = delivery.key().totals();
    expectCount("corrupt rows", PartnerInput.of(delivery), totals.corrupt(), spark);
    note("%s: %,d of %,d rows are corrupt", delivery, totals.corrupt(), totals.rows());
  }

  @Task(number = 4, title = "count the corrupt rows", on = "partner/orders-2")
  void badValuesAndRepeatsCountToo(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    PartnerInput input = PartnerInput.examplesOf(delivery, scratch);
    expectCount(
        "corrupt rows among some lines of the file, each given twice",
        input,
        input.count(PartnerLine::isCorrupt),
        spark);
  }

  private static void expectCount(
      String checked, PartnerInput input, long expected, SparkSession spark) throws IOException {
    long found = Ex04CorruptRecords.countCorrupt(input.flagged(spark));
    if (found == expected) {
      return;
    }
    expect(
        checked,
        expected,
        found,
        why(
            found == input.count(line -> line.has(Fault.BAD_QUANTITY, Fault.EMPTY_QUANTITY)),
            "That is the number of null quantities. But an empty qty is null and is not corrupt, and a corrupt row can have a good qty."),
        why(
            found == input.count(PartnerLine::parses),
            "That is the number of rows that are not corrupt."),
        why(
            found == input.count(line -> !line.hasRightWidth()),
            "That is only the rows with too few or too many fields. A row with a value that does not fit its type is corrupt too."),
        why(
            found == 0,
            "No row matched, which has two usual causes. Spark parsed only the columns that your query names, so it saw no fault. Or you compared with null, which is never true: use isNotNull()."),
        why(
            found == input.count(line -> line.has(Fault.BAD_QUANTITY))
                || found == input.count(line -> line.has(Fault.BAD_TIMESTAMP))
                || found == input.count(line -> line.has(Fault.BAD_QUANTITY, Fault.BAD_TIMESTAMP)),
            "Spark parsed only the columns that your query names. It cannot see a fault in a column that it skips, so it missed corrupt rows."));
  }

  private static void expectLines(PartnerInput input, Dataset<Row> found, String column) {
    StructType schema = Partner.SCHEMA.add(column, "string");
    expectSchema(
        schema,
        found.schema(),
        why(
            Frames.columns(found).equals(List.of(Partner.SCHEMA.fieldNames())),
            "Spark adds no column to a schema that you give it, so you must add it. Note that add() returns a new schema."));
    expectTable(
        "the rows",
        input.expected(schema, line -> true, line -> line.values(Partner.FLAGGED)),
        found,
        why(
            rows -> rows.hasIdsOf(input.expected(Partner.SCHEMA, PartnerLine::parses)),
            "The broken rows were dropped. Only PERMISSIVE mode keeps them."),
        why(
            rows -> !column.equals(Partner.CORRUPT) && rows.changedOnly(column),
            "The reader does not know that this column is for broken lines. It takes it for an eighth field of the file."));
  }
}
