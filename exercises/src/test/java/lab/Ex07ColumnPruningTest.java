package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

@Exercise
class Ex07ColumnPruningTest {
  @Task(
      number = 1,
      title = "the column decides what is corrupt",
      on = {"partner/orders", "partner/orders-2"})
  void onlyTheSelectedColumnCanFail(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    Map<String, Long> dropped =
        new TreeMap<>(
            Map.of("order_id", 0L, "qty", totals.badQuantity(), "order_ts", totals.badTimestamp()));
    dropped.forEach(
        (column, bad) -> {
          long found = Ex07ColumnPruning.rowsWhenSelecting(read(spark, delivery), column);
          expect(
              "rows when selecting " + column,
              totals.rows() - bad,
              found,
              why(
                  found == totals.rows(),
                  "That is every row. count() needs no column, so Spark optimised your select away."),
              why(found == totals.survivors(), "Spark parsed every column, not just this one."));
          note("%s, selecting %s: %,d rows", delivery, column, found);
        });
  }

  @Task(
      number = 2,
      title = "count() with pruning off",
      on = {"partner/orders", "partner/orders-2"})
  void onlyWidthsAreChecked(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    long found = Ex07ColumnPruning.countWithoutPruning(read(spark, delivery));
    expect(
        "count() with pruning off",
        totals.rightWidth(),
        found,
        why(
            found == totals.rows(),
            "Pruning was on while count() ran. Spark looks at the setting when an action runs."),
        why(
            found == totals.survivors(),
            "That is the true number, so you made Spark parse every value. This task asks what the setting alone achieves."));
    expect(
        "the setting afterwards",
        "true",
        spark.conf().get(Ex07ColumnPruning.PRUNING),
        why(true, "A setting belongs to the session, so it changes every later query too."));
    note(
        "%s, pruning off: count() is %,d, and %,d rows really parse",
        delivery, found, totals.survivors());
  }

  @Task(
      number = 3,
      title = "one column of the true survivors",
      on = {"partner/orders", "partner/orders-2"})
  void noBrokenRowIsAmongTheIds(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    Dataset<Row> found = Ex07ColumnPruning.survivingIds(read(spark, delivery));
    expect("columns", List.of("order_id"), Frames.columns(found));
    List<String> ids = Frames.ids(found);
    expect(
        "ids",
        totals.survivors(),
        ids.size(),
        why(
            ids.size() == totals.rows(),
            "That is every row. Only order_id was parsed, and any text is a good order_id."),
        why(
            ids.size() == totals.rightWidth(),
            "Turning pruning off is half a fix. Rows of the wrong width are gone, but a bad value in a column that you did not select is still not seen."),
        why(
            ids.size() < totals.survivors(),
            "Rows that parse are missing. An empty field is a valid null."));
    expect(
        "corrupt orders among them",
        List.of(),
        delivery
            .key()
            .ids(row -> row.isCorrupt() && Collections.binarySearch(ids, row.orderId()) >= 0));
  }

  private static Dataset<Row> read(SparkSession spark, Delivery<PartnerKey> delivery) {
    return Partner.read(spark, delivery, "DROPMALFORMED");
  }
}
