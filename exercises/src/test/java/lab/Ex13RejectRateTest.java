package lab;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lab.Ex13RejectRate.Tally;
import lab.Ex13RejectRate.TooManyRejects;
import lab.harness.Exercise;
import lab.harness.Partner;
import lab.harness.PartnerInput;
import lab.harness.PartnerLine;
import lab.harness.Task;
import lab.harness.WrittenTable;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Totals;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex13RejectRateTest {
  @Task(number = 1, title = "lose half, and succeed", on = "partner/half-broken")
  void droppedRowsLeaveNoTrace(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) {
    Totals totals = delivery.key().totals();
    String out = WrittenTable.in(scratch, "out").path();
    expectLost(
        "rows lost",
        totals.corrupt(),
        Ex13RejectRate.lostRows(spark, delivery.path(), Partner.SCHEMA, out));
    note(
        "%s: the job succeeded, and lost %,d of %,d rows",
        delivery, totals.corrupt(), totals.rows());
  }

  @Task(number = 1, title = "lose half, and succeed", on = "partner/orders-2")
  void theOtherRowsAreWritten(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    PartnerInput input = PartnerInput.examplesOf(delivery, scratch);
    WrittenTable out = WrittenTable.in(scratch, "out");
    // With this schema the header would parse as a row, and only a wrong width breaks a line.
    long lost = Ex13RejectRate.lostRows(spark, input.path(), Partner.ALL_TEXT, out.path());
    String when = ", for some lines of the file and a schema of only strings";
    expectTable(
        "the rows in `out`" + when,
        input.expected(Partner.ALL_TEXT, PartnerLine::hasRightWidth, PartnerLine::valuesAsText),
        out.read(spark));
    expectLost("rows lost" + when, input.count(line -> !line.hasRightWidth()), lost);
  }

  @Task(number = 2, title = "counts that add up", on = "partner/orders")
  void everyRowIsCountedOnce(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    expectTally(
        "",
        new Tally(totals.rows(), totals.clean(), delivery.key().byReason()),
        Partner.labelled(spark, delivery));
    note("%s: %,d clean of %,d", delivery, totals.clean(), totals.rows());
    delivery.key().byReason().forEach((reason, rows) -> note("  %-22s %,6d", reason, rows));
  }

  @Task(number = 2, title = "counts that add up", on = "partner/orders-2")
  void thereMayBeNoCleanRow(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) {
    List<PartnerLine> lines =
        PartnerInput.examples(delivery).stream().filter(PartnerLine::isCorrupt).toList();
    expectTally(
        ", for some corrupt rows with repeats",
        new Tally(
            lines.size(),
            0,
            lines.stream().collect(groupingBy(line -> line.value("reason"), counting()))),
        PartnerInput.of(lines, scratch).rows(spark, Partner.LABELLED, line -> true));
  }

  @Task(number = 3, title = "refuse to publish", on = "partner/orders-2")
  void tooManyRejectsFailTheRun(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    // A quarter is exact in binary, so rounding decides nothing at the limit.
    List<PartnerLine> lines = PartnerInput.examples(delivery);
    long rejected = lines.stream().filter(PartnerLine::isRejected).count();
    while (lines.size() < 4 * rejected) {
      lines.add(lines.get(lines.size() % 3));
    }
    PartnerInput input = PartnerInput.of(lines, scratch);
    Dataset<Row> labelled = input.rows(spark, Partner.LABELLED, line -> true);
    WrittenTable out = WrittenTable.fromYesterday(scratch, "out");
    String run =
        "a run with " + rejected + " of " + lines.size() + " rows rejected, and a limit of ";

    boolean refused = isRefused(labelled, 0.249, out);
    expect(
        run + "0.249",
        "TooManyRejects",
        refused ? "TooManyRejects" : "no exception",
        why(
            !refused,
            "The rate is 0.25, and yours came out lower. Check two things: every row with a reason counts, and in Java a long divided by a long is rounded down."));
    expect(
        "yesterday's table is still there",
        true,
        out.hasYesterdaysFile(),
        why(
            !out.hasYesterdaysFile(),
            "The run failed, but it had overwritten the table by then. Decide before you write."));

    refused = isRefused(labelled, 0.25, out);
    expect(
        run + "0.25",
        "no exception",
        refused ? "TooManyRejects" : "no exception",
        why(
            refused,
            "The rate is the rejected rows divided by all rows, which is 0.25. A run that is exactly at the limit passes."));
    expectTable(
        "the rows in `out`",
        input.expected(Partner.SCHEMA, PartnerLine::isClean),
        out.read(spark),
        why(rows -> rows.count() == lines.size(), "The rejected rows were published too."),
        why(
            rows -> rows.count() == 0,
            "In Spark nothing is equal to null, not even null. So equalTo(null) keeps no row."));
  }

  private static void expectLost(String checked, long expected, long found) {
    expect(
        checked,
        expected,
        found,
        why(
            found == 0,
            "Both of your counts see the same rows. Either no row was dropped, or you did not count the file once and the written table once."),
        why(
            found == expected + 1,
            "That is one too many. The header line is not an order, so it was not lost."));
  }

  private static void expectTally(String input, Tally expected, Dataset<Row> labelled) {
    Tally found = Ex13RejectRate.tally(labelled);
    expect(
        "total" + input,
        expected.total(),
        found.total(),
        why(
            found.total() == expected.total() - expected.clean(),
            "That is only the rejected rows. count(column) skips the rows in which the column is null."));
    expect(
        "clean" + input,
        expected.clean(),
        found.clean(),
        why(
            found.clean() == 0,
            "In Spark nothing is equal to null, not even null. So equalTo(null) finds no row."));
    // A reason that no row has may be listed with 0.
    Map<String, Long> reasons = new HashMap<>(found.byReason());
    reasons.values().removeIf(rows -> rows == 0);
    expect(
        "byReason" + input,
        expected.byReason().entrySet(),
        reasons.entrySet(),
        why(
            found.byReason().size() > expected.byReason().size()
                && expected.clean() > 0
                && found.byReason().containsValue(expected.clean()),
            "The clean rows are among the reasons, so they are counted twice. groupBy makes a group for null too."));
  }

  private static boolean isRefused(Dataset<Row> labelled, double limit, WrittenTable out) {
    try {
      Ex13RejectRate.publish(labelled, limit, out.path());
      return false;
    } catch (TooManyRejects refusal) {
      return true;
    }
  }
}
