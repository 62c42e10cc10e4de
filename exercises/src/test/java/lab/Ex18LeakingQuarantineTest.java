package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectColumns;
import static lab.harness.Checks.expectSchema;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lab.harness.ByteMeter;
import lab.harness.Exercise;
import lab.harness.ExpectedTable;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.PartnerInput;
import lab.harness.PartnerLine;
import lab.harness.Task;
import lab.harness.WrittenTable;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Fault;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex18LeakingQuarantineTest {
  private static final StructType QUARANTINE =
      Frames.allText(List.of("order_id", Partner.CORRUPT, "reason"));
  private static final StructType IDS = Frames.allText(List.of("order_id"));
  private static final String REPEATS = ", for some lines of the file with repeats";

  @Task(number = 1, title = "rows in neither table", on = "partner/orders-2")
  void aLeakIsWhatPruningHid(Delivery<PartnerKey> delivery, SparkSession spark) {
    PartnerInput input = PartnerInput.of(delivery);
    Dataset<Row> flagged = Partner.flagged(spark, delivery);
    // The tables are stored whole, as a write would leave them.
    Dataset<Row> clean = Ex18LeakingQuarantine.colleaguesClean(flagged).localCheckpoint();
    Dataset<Row> quarantine = Ex18LeakingQuarantine.colleaguesQuarantine(flagged).localCheckpoint();
    expectLeaked(
        "",
        input,
        Ex18LeakingQuarantineTest::leaks,
        Ex18LeakingQuarantine.leaked(flagged, clean, quarantine));
    note(
        "%s: %,d of %,d rows are in neither table",
        delivery, input.count(Ex18LeakingQuarantineTest::leaks), delivery.key().totals().rows());
  }

  @Task(number = 1, title = "rows in neither table", on = "partner/half-broken-2")
  void theTablesDecideWhatHasLeaked(
      Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) {
    List<PartnerLine> lines = PartnerInput.examples(delivery);
    PartnerInput input = PartnerInput.of(lines, scratch);
    // The first line is one of the lost ones, because it is there twice.
    int firstLine = lines.get(0).number();
    Predicate<PartnerLine> lost = line -> line.number() % 2 == firstLine % 2;
    Dataset<Row> found =
        Ex18LeakingQuarantine.leaked(
            input.rows(spark, Partner.FLAGGED, line -> true),
            input.rows(spark, Partner.SCHEMA, lost.negate().and(PartnerLine::parses)),
            input.rows(spark, QUARANTINE, lost.negate().and(PartnerLine::isCorrupt)));
    expectLeaked(", when the tables lack every second line", input, lost, found);
  }

  @Task(number = 2, title = "the smallest repair", on = "partner/orders-2")
  void everyRejectArrives(Delivery<PartnerKey> delivery, SparkSession spark) throws IOException {
    expectMended("", PartnerInput.of(delivery), spark);
  }

  @Task(number = 2, title = "the smallest repair", on = "partner/half-broken-2")
  void repeatedRejectsArriveToo(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    expectMended(REPEATS, PartnerInput.examplesOf(delivery, scratch), spark);
  }

  @Task(number = 3, title = "line numbers and raw text", on = "partner/orders-2")
  void eachRowKnowsItsLine(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    List<PartnerLine> lines = PartnerInput.examples(delivery);
    String path = PartnerInput.of(lines, scratch).path();
    // Spark cuts a large file into parts, and this makes it do so with a small one.
    spark.conf().set("spark.sql.files.maxPartitionBytes", Files.size(Path.of(path)) / 2 + 1);
    Dataset<Row> found = Ex18LeakingQuarantine.numbered(spark, path, Partner.SCHEMA);
    StructType schema = StructType.fromDDL("line BIGINT, raw STRING, " + Partner.FLAGGED.toDDL());
    expectSchema(
        schema,
        found.schema(),
        why(
            Frames.has(found, "qty") && !Frames.has(found, Partner.CORRUPT),
            "from_csv gives a corrupt-record column only if its schema has one."));
    ExpectedTable expected = new ExpectedTable(schema);
    for (PartnerLine line : lines) {
      List<String> row = new ArrayList<>(List.of("" + (expected.count() + 2), line.text()));
      row.addAll(line.values(Partner.FLAGGED));
      expected.add(0, row);
    }
    expectTable(
        "the rows" + REPEATS,
        expected,
        found,
        why(
            rows -> rows.rows().stream().anyMatch(row -> row.get(2).equals("order_id")),
            "The header has become a row. Neither text() nor from_csv skips it for you."),
        why(
            rows -> rows.rows().stream().anyMatch(row -> row.get(0).length() > 9),
            "Those numbers are not line numbers. monotonically_increasing_id() jumps wherever Spark has cut the file into parts."),
        why(
            rows ->
                rows.rows().stream()
                    .anyMatch(
                        row ->
                            List.of("0", "1").contains(row.get(0))
                                && row.get(1).equals(lines.get(0).text())),
            "The line numbers are too low. An index starts at 0, but an editor calls the header line 1, and the first order line 2."));
  }

  @Task(number = 4, title = "one pass", on = "partner/orders-2")
  void oneWriteAlsoCounts(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    PartnerInput input = PartnerInput.examplesOf(delivery, scratch);
    // Spark reports the bytes that it reads from a checkpoint, which shows each pass over the rows.
    Dataset<Row> labelled = input.rows(spark, Partner.LABELLED, line -> true).localCheckpoint();
    WrittenTable out = WrittenTable.in(scratch, "out");
    try (ByteMeter meter = new ByteMeter(spark)) {
      long onePass = meter.bytesReadBy(() -> Frames.parsedRows(labelled));
      long read =
          meter.bytesReadBy(
              () -> expectCounts(input, Ex18LeakingQuarantine.write(labelled, out.path())));
      expect(
          "bytes read",
          onePass,
          read,
          why(
              read > onePass,
              "Spark went over the rows more than once. Each count() and each write is an action of its own."));
    }
    for (String outcome : List.of("clean", "quarantine")) {
      expect(
          "there is a folder outcome=" + outcome,
          true,
          Files.isDirectory(out.folder().resolve("outcome=" + outcome)));
    }
    ExpectedTable expected =
        input.expected(
            Partner.LABELLED.add("outcome", "string"),
            line -> true,
            line ->
                Stream.concat(
                        line.values(Partner.LABELLED).stream(),
                        Stream.of(line.isClean() ? "clean" : "quarantine"))
                    .toList());
    expectTable(
        "the rows in `out`",
        expected,
        out.read(spark),
        why(
            rows -> rows.changedOnly("outcome"),
            "These rows are in the wrong folder. A row is clean only if its reason is null."));
  }

  @Task(number = 4, title = "one pass", on = "partner/tiny-2")
  void thereMayBeNoReject(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) {
    PartnerInput input =
        PartnerInput.of(
            PartnerInput.examples(delivery).stream().filter(PartnerLine::isClean).toList(),
            scratch);
    expectCounts(
        input,
        Ex18LeakingQuarantine.write(
            input.rows(spark, Partner.LABELLED, line -> true),
            WrittenTable.in(scratch, "out").path()));
  }

  private static void expectCounts(PartnerInput input, Ex18LeakingQuarantine.Counts found) {
    long rows = input.count(line -> true);
    expect("rows", rows, found.rows());
    expect(
        "rejected",
        input.count(PartnerLine::isRejected),
        found.rejected(),
        why(
            found.rejected() == rows,
            "That is every row. count() of a condition counts the false ones too. It skips only null."),
        why(
            found.rejected() == input.count(PartnerLine::isCorrupt),
            "That is only the corrupt rows. Every row with a reason is rejected."));
  }

  private static void expectLeaked(
      String when, PartnerInput input, Predicate<PartnerLine> leaked, Dataset<Row> found) {
    expectTable(
        "the rows in neither table" + when,
        input.expected(Partner.FLAGGED, leaked),
        found,
        why(
            rows -> rows.hasIdsOf(input.expected(IDS, Ex18LeakingQuarantineTest::isRejected)),
            "Those are all the rows that are not in the clean table. Some did reach the quarantine."),
        why(
            rows -> rows.count() == 0,
            "You found no row. A plain join keeps the rows that have a match in the other table. You need those that have none."));
  }

  private static void expectMended(String when, PartnerInput input, SparkSession spark)
      throws IOException {
    Dataset<Row> found = Ex18LeakingQuarantine.mendedQuarantine(input.flagged(spark));
    expectColumns(List.of(QUARANTINE.fieldNames()), found);
    ExpectedTable expected =
        input.expected(
            QUARANTINE,
            Ex18LeakingQuarantineTest::isRejected,
            line ->
                List.of(
                    line.id(),
                    line.value(Partner.CORRUPT),
                    line.isCorrupt() ? "CORRUPT" : "BAD_QUANTITY"));
    expectTable(
        "the quarantine" + when,
        expected,
        found,
        why(
            rows -> rows.hasIdsOf(input.expected(IDS, Ex18LeakingQuarantineTest::hasBadQuantity)),
            "It leaks as before. When Spark parses the file, the query still needs only order_id and qty, so no other column is checked."),
        why(
            rows ->
                rows.hasIdsOf(
                    input.expected(IDS, line -> hasBadQuantity(line) || !line.hasRightWidth())),
            "The number of fields is checked now, but a bad value in a column that is not selected still gets through."));
  }

  private static boolean leaks(PartnerLine line) {
    return line.isCorrupt() && !hasBadQuantity(line);
  }

  private static boolean isRejected(PartnerLine line) {
    return line.isCorrupt() || hasBadQuantity(line);
  }

  private static boolean hasBadQuantity(PartnerLine line) {
    return line.has(
        Fault.BAD_QUANTITY, Fault.EMPTY_QUANTITY, Fault.ZERO_QUANTITY, Fault.NEGATIVE_QUANTITY);
  }
}
