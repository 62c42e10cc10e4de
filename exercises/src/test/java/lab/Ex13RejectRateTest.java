package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lab.Ex13RejectRate.Tally;
import lab.Ex13RejectRate.TooManyRejects;
import lab.harness.Exercise;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Totals;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex13RejectRateTest {
  @Task(
      number = 1,
      title = "lose half, and succeed",
      on = {"partner/half-broken", "partner/half-broken-2"})
  void droppedRowsLeaveNoTrace(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) {
    Totals totals = delivery.key().totals();
    Path out = scratch.resolve("orders");
    long found = Ex13RejectRate.lostRows(spark, delivery.path(), Partner.SCHEMA, out.toString());
    expect(
        "rows lost",
        totals.corrupt(),
        found,
        why(
            found == 0,
            "Both of your counts see the same rows. One has to be of the file, and one of what was written."),
        why(found == totals.corrupt() + 1, "The header line is no order, so it was not lost."));
    expect("a finished write in `out`", true, Files.exists(out.resolve("_SUCCESS")));
    note("%s: the job succeeded, and lost %,d of %,d rows", delivery, found, totals.rows());
  }

  @Task(
      number = 2,
      title = "counts that add up",
      on = {"partner/orders", "partner/orders-2"})
  void everyRowIsCountedOnce(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    Tally found = Ex13RejectRate.tally(Partner.labelled(spark, delivery));
    expect(
        "total",
        totals.rows(),
        found.total(),
        why(
            found.total() == totals.rejected(),
            "Those are the rejected rows alone. count(column) skips nulls."));
    expect(
        "clean",
        totals.clean(),
        found.clean(),
        why(found.clean() == 0, "Nothing is equal to null, not even null."));
    expect(
        "byReason",
        delivery.key().byReason().entrySet(),
        found.byReason().entrySet(),
        why(
            found.byReason().containsValue(totals.clean()),
            "The clean rows are among the reasons, so they are counted twice. groupBy makes a group of the nulls."));
    note("%s: %,d clean of %,d", delivery, found.clean(), found.total());
    delivery.key().byReason().forEach((reason, rows) -> note("  %-22s %,6d", reason, rows));
  }

  @Task(
      number = 3,
      title = "refuse to publish",
      on = {"partner/half-broken-2", "partner/orders-2"})
  void tooManyRejectsFailTheRun(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    Totals totals = delivery.key().totals();
    Dataset<Row> labelled = Partner.labelled(spark, delivery);
    Path out = Files.createDirectories(scratch.resolve("orders"));
    Path yesterday = Files.writeString(out.resolve("_yesterday"), "");

    double tooLow = (totals.rejected() - 0.5) / totals.rows();
    expect(
        "the run, with the limit just below the reject rate",
        "TooManyRejects",
        publish(labelled, tooLow, out),
        why(
            true,
            "The rate came out too low. In Java a long divided by a long is a long, and the rows of both gates are rejects."));
    expect(
        "yesterday's table is still there",
        true,
        Files.exists(yesterday),
        why(true, "The run failed, but it had overwritten the table by then."));

    // A half is exact in binary. Any other rate gets a margin, so that rounding decides nothing.
    double enough =
        2 * totals.rejected() == totals.rows() ? 0.5 : (totals.rejected() + 0.5) / totals.rows();
    expect(
        "the run, with the limit at the reject rate",
        "published",
        publish(labelled, enough, out),
        why(
            true,
            "The rate is the rejected rows' share of all rows, and a run exactly at the limit passes."));
    expect("yesterday's table is replaced", true, Files.notExists(yesterday));
    expect("rows published", totals.clean(), spark.read().parquet(out.toString()).count());
  }

  private static String publish(Dataset<Row> labelled, double limit, Path out) {
    try {
      Ex13RejectRate.publish(labelled, limit, out.toString());
      return "published";
    } catch (TooManyRejects refusal) {
      return "TooManyRejects";
    }
  }
}
