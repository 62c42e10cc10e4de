package lab;

import static java.util.stream.Collectors.joining;
import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectSchema;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.thrownBy;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import lab.harness.Checks.RowsWhy;
import lab.harness.Exercise;
import lab.harness.ExpectedTable;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.PartnerInput;
import lab.harness.PartnerLine;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex10SwappedColumnsTest {
  private static final List<String> CONTRACT = List.of(Partner.SCHEMA.fieldNames());
  private static final RowsWhy MOVED =
      why(
          rows ->
              rows.everyChange(row -> Set.copyOf(row.found()).equals(Set.copyOf(row.expected()))),
          "The values are in the wrong columns. Each file can have its columns in another order, and only its header says which.");

  @Task(number = 1, title = "swapped columns load silently", on = "partner/swapped")
  void swappedValuesLandInTheWrongColumns(Delivery<PartnerKey> delivery, SparkSession spark) {
    PartnerKey key = delivery.key();
    Dataset<Row> found = Ex10SwappedColumns.strict(spark, delivery.path(), Partner.SCHEMA);
    expectOrders(
        PartnerInput.of(delivery).expected(Partner.SCHEMA, line -> true),
        found,
        why(
            rows ->
                rows.everyChange(row -> row.found().equals(byName(row.expected(), key.header()))),
            "You have put the columns right, which is task 3. First see what Spark does by itself."));
    for (int i = 0; i < CONTRACT.size(); i++) {
      String inFile = key.header().get(i);
      if (!CONTRACT.get(i).equals(inFile)) {
        note(
            "%s: no error, and %s is \"%s\"",
            delivery, CONTRACT.get(i), key.firstRow().get(inFile));
      }
    }
  }

  @Task(number = 1, title = "swapped columns load silently", on = "partner/tiny")
  void theReadIsFailFast(Delivery<PartnerKey> delivery, SparkSession spark) {
    Dataset<Row> found = Ex10SwappedColumns.strict(spark, delivery.path(), Partner.SCHEMA);
    boolean threw = thrownBy(found::collectAsList).isPresent();
    expect(
        "reading a file that has \"two\" as a qty",
        "an exception",
        threw ? "an exception" : "no exception",
        why(!threw, "Spark accepted a broken row, so the reader is not in FAILFAST mode."));
  }

  @Task(number = 2, title = "check the header", on = "partner/swapped")
  void aWrongHeaderThrows(Delivery<PartnerKey> delivery, SparkSession spark) {
    Dataset<Row> found = Ex10SwappedColumns.checked(spark, delivery.path(), Partner.SCHEMA);
    boolean threw = thrownBy(found::collectAsList).isPresent();
    expect(
        "parsing every column",
        "an exception",
        threw ? "an exception" : "no exception",
        why(
            !threw,
            "Spark did not compare the header with the schema. By default it \"enforces\" the schema, which means that it applies the schema whatever the header says."));
    note(
        "%s: a full read throws, and count() %s",
        delivery, thrownBy(found::count).isPresent() ? "does too" : "does not");
  }

  @Task(number = 2, title = "check the header", on = "partner/yesterday-2")
  void theRightHeaderGivesEveryRow(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    PartnerInput input = PartnerInput.examplesOf(delivery, scratch);
    expectOrders(
        input.expected(Partner.SCHEMA, line -> true),
        Ex10SwappedColumns.checked(spark, input.path(), Partner.SCHEMA));
  }

  @Task(
      number = 3,
      title = "take columns by name",
      on = {"partner/swapped", "partner/swapped-2"})
  void aSwappedPairIsPutRight(Delivery<PartnerKey> delivery, SparkSession spark) {
    List<String> header = delivery.key().header();
    expectOrders(
        PartnerInput.of(delivery)
            .expected(Partner.SCHEMA, line -> true, line -> byName(line.fields(), header)),
        Ex10SwappedColumns.byName(spark, delivery.path(), Partner.SCHEMA),
        why(
            rows -> rows.everyChange(row -> byName(row.found(), header).equals(row.expected())),
            "The values are still in the file's order. The columns got their names by position when the file was read, so selecting them by name moves nothing."),
        MOVED);
  }

  @Task(number = 3, title = "take columns by name", on = "partner/yesterday-2")
  void everyOrderGivesTheSameTable(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    List<PartnerLine> lines = PartnerInput.examples(delivery);
    List<String> moved = new ArrayList<>(List.of(rotated(CONTRACT)));
    lines.forEach(line -> moved.add(rotated(line.fields())));
    Path file = Files.write(scratch.resolve("moved-columns.csv"), moved);
    Dataset<Row> found = Ex10SwappedColumns.byName(spark, file.toString(), Partner.SCHEMA);
    expectSchemaOf(found);
    expectTable(
        "the rows, after the test has moved the columns to " + moved.get(0).replace(",", ", "),
        PartnerInput.of(lines, scratch).expected(Partner.SCHEMA, line -> true),
        found,
        MOVED);
  }

  private static void expectOrders(ExpectedTable expected, Dataset<Row> found, RowsWhy... whys) {
    expectSchemaOf(found);
    expectTable("the rows", expected, found, whys);
  }

  private static void expectSchemaOf(Dataset<Row> found) {
    expectSchema(
        Partner.SCHEMA,
        found.schema(),
        why(
            Frames.columns(found).equals(CONTRACT),
            "The names are right, but the types are not the schema's."),
        why(
            Set.copyOf(Frames.columns(found)).equals(Set.copyOf(CONTRACT)),
            "These are the schema's columns, but not in the schema's order."));
  }

  /** Puts {@code fields}, which are in the order of {@code header}, into the schema's order. */
  private static List<String> byName(List<String> fields, List<String> header) {
    return CONTRACT.stream().map(column -> fields.get(header.indexOf(column))).toList();
  }

  /** Every column moves but the id, by which the test tells the rows apart. */
  private static String rotated(List<String> fields) {
    return IntStream.of(0, 5, 1, 4, 6, 3, 2).mapToObj(fields::get).collect(joining(","));
  }
}
