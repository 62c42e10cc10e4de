package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectEach;
import static lab.harness.Checks.expectThrows;
import static lab.harness.Checks.note;
import static lab.harness.Checks.thrownBy;
import static lab.harness.Checks.why;

import java.util.List;
import java.util.stream.IntStream;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex10SwappedColumnsTest {
  private static final List<String> CONTRACT = List.of(Partner.SCHEMA.fieldNames());

  @Task(
      number = 1,
      title = "swapped columns load silently",
      on = {"partner/swapped", "partner/swapped-2"})
  void valuesLandInTheWrongColumns(Delivery<PartnerKey> delivery, SparkSession spark) {
    PartnerKey key = delivery.key();
    List<String> found =
        firstRow(delivery, Ex10SwappedColumns.strict(spark, delivery.path(), Partner.SCHEMA));
    expect(
        "the first row",
        values(key, key.header()),
        found,
        why(
            found.equals(values(key, CONTRACT)),
            "You have put the columns right, which is task 3. First see what Spark does by itself."));
    IntStream.range(0, CONTRACT.size())
        .filter(i -> !CONTRACT.get(i).equals(key.header().get(i)))
        .forEach(
            i -> note("%s: no error, and %s is \"%s\"", delivery, CONTRACT.get(i), found.get(i)));
  }

  @Task(
      number = 2,
      title = "check the header",
      on = {"partner/swapped", "partner/swapped-2", "partner/yesterday-2"})
  void aWrongHeaderThrows(Delivery<PartnerKey> delivery, SparkSession spark) {
    PartnerKey key = delivery.key();
    Dataset<Row> found = Ex10SwappedColumns.checked(spark, delivery.path(), Partner.SCHEMA);
    if (key.header().equals(CONTRACT)) {
      expect("the first row", values(key, CONTRACT), firstRow(delivery, found));
    } else {
      expectThrows(
          "parsing every column",
          "FAILED_READ_FILE",
          () -> Frames.parsedRows(found),
          why(
              true,
              "Spark did not compare the header with the schema. To \"enforce\" the schema means to apply it whatever the header says, and that is the default."));
      note(
          "%s: a full read throws, and count() %s",
          delivery, thrownBy(found::count).isPresent() ? "does too" : "does not");
    }
  }

  @Task(
      number = 3,
      title = "take columns by name",
      on = {"partner/swapped", "partner/swapped-2", "partner/yesterday-2"})
  void anyOrderGivesTheSameTable(Delivery<PartnerKey> delivery, SparkSession spark) {
    PartnerKey key = delivery.key();
    List<String> found =
        firstRow(delivery, Ex10SwappedColumns.byName(spark, delivery.path(), Partner.SCHEMA));
    expect(
        "the first row",
        values(key, CONTRACT),
        found,
        why(
            found.equals(values(key, key.header())),
            "The columns got their names by position, so selecting them by name moves nothing."),
        why(true, "Files differ in which columns are swapped, if any. Only the header knows."));
  }

  private static List<String> firstRow(Delivery<PartnerKey> delivery, Dataset<Row> found) {
    expectEach(
        "columns",
        Frames.types(Partner.SCHEMA),
        Frames.types(found.schema()),
        why(
            Frames.columns(found).equals(CONTRACT),
            "The names are right, but the types are not the schema's."),
        why(true, "The columns are not the schema's, in the schema's order."));
    List<List<String>> rows = Frames.rows(found);
    expect(
        "rows",
        delivery.key().totals().rows(),
        rows.size(),
        why(rows.size() > delivery.key().totals().rows(), "The header line became a row."));
    return rows.get(0);
  }

  private static List<String> values(PartnerKey key, List<String> columns) {
    return columns.stream().map(key.firstRow()::get).toList();
  }
}
