package lab;

import static java.util.Comparator.comparing;
import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectByKey;
import static lab.harness.Checks.expectEach;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.FaultyRow;
import lab.harness.data.PartnerKey.Totals;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex12QuarantineTest {
  @Task(
      number = 1,
      title = "one reason for each row",
      on = {"partner/orders", "partner/orders-2"})
  void theFirstReasonThatAppliesWins(Delivery<PartnerKey> delivery, SparkSession spark) {
    Column reason = Ex12Quarantine.reason(delivery.key().delivered());
    expectReasons(
        delivery.key(),
        Frames.nonNullById(
            Partner.flagged(spark, delivery).withColumn("reason", reason), "reason"));
  }

  @Task(
      number = 2,
      title = "two tables",
      on = {"partner/half-broken-2", "partner/tiny-2"})
  void eachRowGoesToOneTable(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    Tables tables = new Tables(scratch);
    for (String table : List.of(tables.clean(), tables.quarantine())) {
      Files.writeString(Files.createDirectories(Path.of(table)).resolve("_yesterday"), "");
    }
    Ex12Quarantine.write(Partner.labelled(spark, delivery), tables.clean(), tables.quarantine());
    for (String table : List.of(tables.clean(), tables.quarantine())) {
      expect(
          "yesterday's files are gone",
          true,
          Files.notExists(Path.of(table, "_yesterday")),
          why(
              true,
              "The table was not replaced. Appending would double its rows with each rerun."));
    }
    expectTables(delivery, spark, tables);
  }

  @Task(
      number = 3,
      title = "the whole job",
      on = {"partner/orders", "partner/orders-2"})
  void everyRowIsAccountedFor(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    Tables tables = new Tables(scratch);
    Ex12Quarantine.run(
        spark,
        delivery.path(),
        Partner.SCHEMA,
        delivery.key().delivered(),
        tables.clean(),
        tables.quarantine());
    expect(
        "the file is still cached afterwards",
        false,
        !spark.sharedState().cacheManager().isEmpty(),
        why(
            true,
            "Spark finds a cached read by its path. Tomorrow it would skip the new file, and publish tonight's rows again."));
    expectTables(delivery, spark, tables);
    Totals totals = delivery.key().totals();
    note(
        "%s: %,d clean + %,d quarantined = %,d",
        delivery, totals.clean(), totals.rejected(), totals.rows());
  }

  private record Tables(String clean, String quarantine) {
    Tables(Path scratch) {
      this(scratch.resolve("clean").toString(), scratch.resolve("quarantine").toString());
    }
  }

  private static void expectTables(Delivery<PartnerKey> delivery, SparkSession spark, Tables tables)
      throws IOException {
    PartnerKey key = delivery.key();
    Dataset<Row> quarantine = spark.read().parquet(tables.quarantine());
    expect(
        "the quarantine's columns",
        Frames.types(Partner.SCHEMA.add(Partner.CORRUPT, "string").add("reason", "string")).stream()
            .sorted()
            .toList(),
        Frames.types(quarantine.schema()).stream().sorted().toList(),
        why(
            true,
            "A row that breaks a rule has no _corrupt_record, so its own columns are the only evidence."));
    List<Row> rejects = quarantine.select("order_id", "reason", Partner.CORRUPT).collectAsList();
    expect(
        "rows in the quarantine",
        key.totals().rejected(),
        rejects.size(),
        why(
            rejects.size() == key.totals().breaksRule(),
            "Only the second gate's rows are here. The corrupt ones were dropped before they could be kept."),
        why(rejects.size() == key.totals().rejected() + 1, "The header line became a row."),
        why(
            rejects.isEmpty(),
            "A comparison with null is never true, not even \"is not equal to\"."));
    expectReasons(key, byId(rejects, 1));
    expectByKey("_corrupt_record of order", Partner.corruptLines(delivery), byId(rejects, 2));

    Dataset<Row> clean = spark.read().parquet(tables.clean());
    expect(
        "the clean table's columns",
        Frames.types(Partner.SCHEMA),
        Frames.types(clean.schema()),
        why(
            Frames.has(clean, "reason") || Frames.has(clean, Partner.CORRUPT),
            "The job's own columns are always null here, and the table's readers never asked for them."));
    List<String> lines = new ArrayList<>(delivery.lines());
    key.faulty().forEach(row -> lines.set(row.line() - 1, null));
    expectEach(
        "rows in the clean table",
        lines.stream().skip(1).filter(Objects::nonNull).sorted().toList(),
        Frames.rows(clean).stream().map(row -> String.join(",", row)).sorted().toList());
  }

  private static Map<String, Object> byId(List<Row> rows, int column) {
    Map<String, Object> values = new TreeMap<>();
    rows.stream()
        .filter(row -> !row.isNullAt(column))
        .forEach(row -> values.put(row.getString(0), row.get(column)));
    return values;
  }

  private static void expectReasons(PartnerKey key, Map<String, Object> found) {
    Map<String, String> expected = new TreeMap<>();
    key.faulty().forEach(row -> expected.put(row.orderId(), row.reason()));
    Predicate<FaultyRow> wrong = row -> !row.reason().equals(found.get(row.orderId()));
    FaultyRow first =
        key.faulty().stream().filter(wrong).min(comparing(FaultyRow::orderId)).orElse(null);
    expectByKey(
        "the reason for order",
        expected,
        found,
        why(
            found.size() == key.totals().rows(),
            "Every row has a reason. A good row's is null, which is what when() gives if no case applies."),
        why(
            found.size() > expected.size(),
            "Good rows have a reason. An order from the delivery day itself is not in the future."),
        why(
            first != null && first.faults().size() > 1,
            "This row has two faults, and the one that is higher on the list names it. A value that does not parse is null, but it is not empty."),
        why(
            first != null && first.isCorrupt(),
            "This row is corrupt, so the width of its line decides between the first two reasons."));
  }
}
