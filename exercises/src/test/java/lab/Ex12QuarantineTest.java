package lab;

import static java.util.stream.Collectors.joining;
import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectSchema;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import lab.harness.Checks.RowsWhy;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.PartnerInput;
import lab.harness.PartnerLine;
import lab.harness.Task;
import lab.harness.WrittenTable;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Fault;
import lab.harness.data.PartnerKey.Totals;
import lab.harness.verdict.RowDiff.ChangedRow;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex12QuarantineTest {
  private static final StructType REASONS =
      StructType.fromDDL("order_id STRING, qty INT, order_ts TIMESTAMP, reason STRING");
  private static final String SWAPPED =
      "The two tables are swapped. The rows with a reason belong in `quarantine`, and the others in `clean`.";
  private static final String EQUAL_TO_NULL =
      "In Spark nothing is equal to null, not even null, and nothing is unequal to it. So equalTo(null) and notEqual(null) keep no row.";

  @Task(
      number = 1,
      title = "one reason for each row",
      on = {"partner/orders", "partner/orders-2"})
  void theFirstReasonThatAppliesWins(
      Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) {
    LocalDate day = delivery.key().delivered();
    List<PartnerLine> lines = new ArrayList<>(new LinkedHashSet<>(PartnerInput.examples(delivery)));
    lines.addAll(PartnerInput.aroundMidnight(lines.get(1), day));
    lines.add(lines.get(2).with("qty", "1"));
    PartnerInput input = PartnerInput.of(lines, scratch);
    Dataset<Row> found =
        input
            .rows(spark, Partner.FLAGGED, line -> true)
            .withColumn("reason", Ex12Quarantine.reason(day));
    expectTable(
        "the reasons, for some lines of the file and some made from them",
        input.expected(REASONS, line -> true),
        found,
        why(
            rows -> rows.rows().stream().noneMatch(row -> row.get(3).equals(Frames.NULL)),
            "Every row has a reason. A good row's must be null, which is what when() gives if no case applies."),
        why(
            rows ->
                rows.firstChange(
                    row ->
                        row.found().get(2).startsWith(day.toString())
                            && reason(row).equals("FUTURE_TIMESTAMP")),
            "An order from the delivery day itself is not in the future. Compared with a timestamp, a date means the midnight at the start of that day."),
        why(
            rows ->
                rows.firstChange(
                    row ->
                        lineOf(row, lines).faults().stream()
                            .anyMatch(fault -> fault.reason().equals(reason(row)))),
            "The first order shown has two faults. Its reason is the one that is higher on the task's list."),
        why(
            rows ->
                rows.firstChange(
                    row ->
                        lineOf(row, lines).has(Fault.BAD_QUANTITY)
                            && reason(row).equals("EMPTY_QUANTITY")),
            "The first order shown has a word as its qty. That parses to null, but it is not empty. The row is corrupt, and that is higher on the task's list."),
        why(
            rows ->
                rows.firstChange(
                    row ->
                        lineOf(row, lines).isCorrupt()
                            && List.of("WRONG_FIELD_COUNT", "BAD_VALUE").contains(reason(row))),
            "The first order shown is corrupt. The number of fields in its _corrupt_record decides between the first two reasons."));
  }

  @Task(number = 2, title = "two tables", on = "partner/orders-2")
  void eachRowGoesToOneTable(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    PartnerInput input = PartnerInput.examplesOf(delivery, scratch);
    WrittenTable clean = WrittenTable.fromYesterday(scratch, "clean");
    WrittenTable quarantine = WrittenTable.fromYesterday(scratch, "quarantine");
    Ex12Quarantine.write(
        input.rows(spark, Partner.LABELLED, line -> true), clean.path(), quarantine.path());
    expectTables("", input, clean.read(spark), quarantine.read(spark));
  }

  @Task(number = 3, title = "the whole job", on = "partner/orders")
  void eachNightGivesItsOwnRows(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    WrittenTable clean = WrittenTable.in(scratch, "clean");
    WrittenTable quarantine = WrittenTable.in(scratch, "quarantine");

    // The first night has a few lines and a date of its own.
    LocalDate firstDay = delivery.key().delivered().plusDays(1);
    List<PartnerLine> lines = PartnerInput.examples(delivery);
    lines.removeIf(line -> line.has(Fault.FUTURE_TIMESTAMP));
    lines.addAll(PartnerInput.aroundMidnight(lines.get(1), firstDay));
    lines.add(lines.get(2).with("order_ts", "soon", Fault.BAD_TIMESTAMP));
    PartnerInput first = PartnerInput.of(lines, scratch);
    Ex12Quarantine.run(
        spark, first.path(), Partner.SCHEMA, firstDay, clean.path(), quarantine.path());
    expectTables(", for some lines of the file", first, clean.read(spark), quarantine.read(spark));

    List<String> firstIds = lines.stream().map(PartnerLine::id).toList();
    Files.copy(delivery.file(), Path.of(first.path()), StandardCopyOption.REPLACE_EXISTING);
    Ex12Quarantine.run(
        spark,
        first.path(),
        Partner.SCHEMA,
        delivery.key().delivered(),
        clean.path(),
        quarantine.path());
    expectTables(
        " after the second night",
        PartnerInput.of(delivery),
        clean.read(spark),
        quarantine.read(spark),
        why(
            rows ->
                rows.rows().stream().allMatch(row -> firstIds.contains(row.get(0)))
                    && !spark.sharedState().cacheManager().isEmpty(),
            "These are the first night's rows. Spark finds a cached read by its path, so it did not read the new file. Release the cache when the job ends."));
    Totals totals = delivery.key().totals();
    note(
        "%s: %,d clean + %,d quarantined = %,d",
        delivery, totals.clean(), totals.rejected(), totals.rows());
  }

  private static void expectTables(
      String when,
      PartnerInput input,
      Dataset<Row> clean,
      Dataset<Row> quarantine,
      RowsWhy... whys) {
    expect(
        "the quarantine's columns",
        sortedTypes(Partner.LABELLED),
        sortedTypes(quarantine.schema()),
        why(Frames.has(clean, "reason") && !Frames.has(quarantine, "reason"), SWAPPED),
        why(
            Frames.has(quarantine, "reason") && !Frames.has(quarantine, "qty"),
            "The quarantine needs all columns. A row that breaks a rule has no _corrupt_record, so only its own columns show what was wrong."));
    List<RowsWhy> all = new ArrayList<>(List.of(whys));
    all.add(why(rows -> rows.count() == 0, EQUAL_TO_NULL));
    all.add(
        why(rows -> rows.hasIdsOf(input.expected(Partner.SCHEMA, PartnerLine::isClean)), SWAPPED));
    all.add(
        why(
            rows ->
                rows.hasIdsOf(
                    input.expected(Partner.SCHEMA, line -> line.isRejected() && line.parses())),
            "Only the rows that break a business rule are here. The corrupt ones were dropped while the file was read."));
    expectTable(
        "the quarantine" + when,
        input.expected(Partner.LABELLED, PartnerLine::isRejected),
        quarantine,
        all.toArray(RowsWhy[]::new));

    expectSchema(
        Partner.SCHEMA,
        clean.schema(),
        why(
            Frames.has(clean, "reason") || Frames.has(clean, Partner.CORRUPT),
            "The clean table has only the partner's columns. _corrupt_record and reason would be null in every row of it."));
    expectTable(
        "the clean table" + when,
        input.expected(Partner.SCHEMA, PartnerLine::isClean),
        clean,
        why(rows -> rows.count() == 0, EQUAL_TO_NULL));
  }

  private static String sortedTypes(StructType schema) {
    return Frames.types(schema).stream().sorted().collect(joining(", "));
  }

  private static String reason(ChangedRow row) {
    return row.found().get(3);
  }

  private static PartnerLine lineOf(ChangedRow row, List<PartnerLine> lines) {
    return lines.stream()
        .filter(line -> line.values(REASONS).equals(row.expected()))
        .findFirst()
        .orElseThrow();
  }
}
