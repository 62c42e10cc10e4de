package lab;

import static java.util.stream.Collectors.toMap;
import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectByKey;
import static lab.harness.Checks.expectEach;
import static lab.harness.Checks.expectRows;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import lab.harness.ByteMeter;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Fault;
import lab.harness.data.PartnerKey.FaultyRow;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex18LeakingQuarantineTest {
  @Task(
      number = 1,
      title = "rows in neither table",
      on = {"partner/orders-2", "partner/half-broken-2"})
  void theLeakIsWhatPruningHid(Delivery<PartnerKey> delivery, SparkSession spark) {
    PartnerKey key = delivery.key();
    Dataset<Row> flagged = Partner.flagged(spark, delivery);
    // Stored whole, as a write would leave them.
    Dataset<Row> clean = Ex18LeakingQuarantine.colleaguesClean(flagged).localCheckpoint();
    Dataset<Row> quarantine = Ex18LeakingQuarantine.colleaguesQuarantine(flagged).localCheckpoint();
    List<String> expected = key.ids(row -> row.isCorrupt() && !hasBadQuantity(row));
    List<String> found = Frames.ids(Ex18LeakingQuarantine.leaked(flagged, clean, quarantine));
    expectEach(
        "orders in neither table",
        expected,
        found,
        why(
            found.equals(key.ids(Ex18LeakingQuarantineTest::isRejected)),
            "Those are all the rows that are not clean. Some did reach the quarantine."),
        why(
            found.isEmpty(),
            "A comparison with a row that is not there is null, and an inner join drops it. Ask for the rows with no match."));
    note("%s: %,d of %,d rows are in neither table", delivery, found.size(), key.totals().rows());
  }

  @Task(
      number = 2,
      title = "the smallest repair",
      on = {"partner/orders-2", "partner/half-broken-2"})
  void everyRejectArrives(Delivery<PartnerKey> delivery, SparkSession spark) {
    PartnerKey key = delivery.key();
    Dataset<Row> quarantine =
        Ex18LeakingQuarantine.mendedQuarantine(Partner.flagged(spark, delivery));
    expect("columns", List.of("order_id", Partner.CORRUPT, "reason"), Frames.columns(quarantine));
    Map<String, Object> found = Frames.nonNullById(quarantine, "reason");
    Map<String, String> expected =
        key.faulty().stream()
            .filter(Ex18LeakingQuarantineTest::isRejected)
            .collect(
                toMap(FaultyRow::orderId, row -> row.isCorrupt() ? "CORRUPT" : "BAD_QUANTITY"));
    expect(
        "rows in the quarantine",
        expected.size(),
        found.size(),
        why(
            found.size() == key.ids(Ex18LeakingQuarantineTest::hasBadQuantity).size(),
            "It leaks as before. What decides is the columns that are needed at the moment when the file is parsed."),
        why(
            found.size() < expected.size(),
            "Widths are checked now, but a bad value in a column that is not selected still gets through."));
    expectByKey("the reason for order", expected, found);
  }

  @Task(
      number = 3,
      title = "line numbers and raw text",
      on = {"partner/half-broken-2", "partner/tiny-2"})
  void eachRowKnowsItsLine(Delivery<PartnerKey> delivery, SparkSession spark) throws IOException {
    // Spark cuts a large file into parts, and this makes it do so with a small one.
    spark.conf().set("spark.sql.files.maxPartitionBytes", Files.size(delivery.file()) / 2 + 1);
    Dataset<Row> numbered = Ex18LeakingQuarantine.numbered(spark, delivery.path(), Partner.SCHEMA);
    List<String> columns = new ArrayList<>(List.of("line bigint", "raw string"));
    columns.addAll(Frames.types(Partner.SCHEMA.add(Partner.CORRUPT, "string")));
    expect(
        "columns",
        String.join(", ", columns),
        String.join(", ", Frames.types(numbered.schema())),
        why(
            !Frames.has(numbered, Partner.CORRUPT),
            "from_csv gives a corrupt-record column only if its schema has one."));

    List<String> lines = delivery.lines();
    List<List<String>> rows =
        Frames.rows(numbered.select("order_id", "line", "raw", Partner.CORRUPT));
    Map<String, String> corrupt = Partner.corruptLines(delivery);
    List<List<String>> expected = new ArrayList<>();
    for (int line = 2; line <= lines.size(); line++) {
      String raw = lines.get(line - 1);
      String id = raw.split(",")[0];
      expected.add(List.of(id, Integer.toString(line), raw, corrupt.getOrDefault(id, "null")));
    }
    long last = rows.stream().mapToLong(row -> Long.parseLong(row.get(1))).max().orElse(0);
    expectRows(
        List.of("order_id", "line", "raw", Partner.CORRUPT),
        expected,
        rows,
        why(rows.size() == lines.size(), "from_csv skips no header, so that has become a row."),
        why(
            last > Integer.MAX_VALUE,
            "Those ids rise, but they jump wherever Spark has cut the file into parts."),
        why(last < lines.size(), "An index starts at 0, and an editor calls the header line 1."));
  }

  @Task(
      number = 4,
      title = "one pass",
      on = {"partner/half-broken-2", "partner/tiny-2"})
  void oneWriteAlsoCounts(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) {
    PartnerKey key = delivery.key();
    Dataset<Row> labelled = Partner.labelled(spark, delivery);
    Path out = scratch.resolve("out");
    AtomicReference<Ex18LeakingQuarantine.Counts> counts = new AtomicReference<>();
    try (ByteMeter meter = new ByteMeter(spark)) {
      long onePass = meter.bytesReadBy(() -> Frames.parsedRows(labelled));
      long read =
          meter.bytesReadBy(
              () -> counts.set(Ex18LeakingQuarantine.write(labelled, out.toString())));
      expect("rows", key.totals().rows(), counts.get().rows());
      expect(
          "rejected",
          key.totals().rejected(),
          counts.get().rejected(),
          why(
              counts.get().rejected() == key.totals().rows(),
              "count() of a condition counts the false ones too. It skips only null."));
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
          "a folder outcome=" + outcome,
          true,
          Files.isDirectory(out.resolve("outcome=" + outcome)));
    }
    List<List<String>> written =
        Frames.rows(spark.read().parquet(out.toString()).select("order_id", "outcome"));
    expect("rows written", key.totals().rows(), written.size());
    expectEach(
        "orders in outcome=quarantine",
        key.ids(row -> true),
        written.stream()
            .filter(row -> row.get(1).equals("quarantine"))
            .map(row -> row.get(0))
            .sorted()
            .toList());
  }

  private static boolean isRejected(FaultyRow row) {
    return row.isCorrupt() || hasBadQuantity(row);
  }

  private static boolean hasBadQuantity(FaultyRow row) {
    return row.has(
        Fault.BAD_QUANTITY, Fault.EMPTY_QUANTITY, Fault.ZERO_QUANTITY, Fault.NEGATIVE_QUANTITY);
  }
}
