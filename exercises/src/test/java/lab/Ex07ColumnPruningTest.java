package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectColumns;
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
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex07ColumnPruningTest {
  private static final StructType IDS = Frames.allText(List.of("order_id"));

  @Task(number = 1, title = "the column decides what is corrupt", on = "partner/orders")
  void onlyTheSelectedColumnCanFail(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    expectSelecting("order_id", totals.rows(), delivery, spark);
    expectSelecting("qty", totals.rows() - totals.badQuantity(), delivery, spark);
  }

  @Task(number = 1, title = "the column decides what is corrupt", on = "partner/orders-2")
  void otherColumnsDropOtherRows(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    expectSelecting("qty", totals.rows() - totals.badQuantity(), delivery, spark);
    expectSelecting("order_ts", totals.rows() - totals.badTimestamp(), delivery, spark);
  }

  @Task(number = 2, title = "count() with pruning off", on = "partner/orders")
  void pruningIsTurnedOffAndOnAgain(Delivery<PartnerKey> delivery, SparkSession spark) {
    expectCountWithoutPruning(true, delivery, spark);
  }

  @Task(number = 2, title = "count() with pruning off", on = "partner/orders-2")
  void pruningThatWasOffStaysOff(Delivery<PartnerKey> delivery, SparkSession spark) {
    expectCountWithoutPruning(false, delivery, spark);
  }

  @Task(number = 3, title = "one column of the true survivors", on = "partner/orders-2")
  void noBrokenRowIsAmongTheIds(Delivery<PartnerKey> delivery, SparkSession spark)
      throws IOException {
    expectSurvivors("the ids", PartnerInput.of(delivery), spark);
  }

  @Task(number = 3, title = "one column of the true survivors", on = "partner/orders")
  void repeatedIdsStay(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    expectSurvivors(
        "the ids, for some lines of the file", PartnerInput.examplesOf(delivery, scratch), spark);
  }

  private static void expectSelecting(
      String column, long expected, Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    long found =
        Ex07ColumnPruning.rowsWhenSelecting(Partner.read(spark, delivery, "DROPMALFORMED"), column);
    expect(
        "rows when selecting " + column,
        expected,
        found,
        why(
            found == totals.rows(),
            "That is every row, so Spark did not parse the column. count() needs no column, and Spark leaves out a select that comes before it."),
        why(found == totals.survivors(), "Spark parsed every column, not just this one."));
    note("%s, selecting %s: %,d rows", delivery, column, found);
  }

  private static void expectCountWithoutPruning(
      boolean before, Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    spark.conf().set(Ex07ColumnPruning.PRUNING, before);
    long found =
        Ex07ColumnPruning.countWithoutPruning(Partner.read(spark, delivery, "DROPMALFORMED"));
    expect(
        "count() with pruning off",
        totals.rightWidth(),
        found,
        why(
            found == totals.rows(),
            "Pruning was on while count() ran. Spark reads the setting at the moment when an action, such as count(), runs."),
        why(
            found == totals.survivors(),
            "That is the true number of good rows, so you made Spark parse every value. This task asks what the setting does by itself."));
    boolean after = Boolean.parseBoolean(spark.conf().get(Ex07ColumnPruning.PRUNING));
    expect(
        "the setting afterwards, when it was " + before + " before",
        before,
        after,
        why(
            !after,
            "Pruning is still off. A setting belongs to the session, so it changes every later query too."),
        why(
            after,
            "Pruning was already off, and you turned it on. Remember the value that you found, and put that back."));
    note(
        "%s, pruning off: count() is %,d, and %,d rows really parse",
        delivery, found, totals.survivors());
  }

  private static void expectSurvivors(String checked, PartnerInput input, SparkSession spark)
      throws IOException {
    Dataset<Row> found = Ex07ColumnPruning.survivingIds(input.read(spark, "DROPMALFORMED"));
    expectColumns(List.of("order_id"), found);
    expectTable(
        checked,
        input.expected(IDS, PartnerLine::parses),
        found,
        why(
            rows -> rows.hasIdsOf(input.expected(IDS, line -> true)),
            "That is every row. Only order_id was parsed, and any text is a good order_id."),
        why(
            rows -> rows.hasIdsOf(input.expected(IDS, PartnerLine::hasRightWidth)),
            "Turning pruning off fixes only half of it. Rows with too few or too many fields are gone, but Spark still does not check the values of other columns."),
        why(
            rows ->
                rows.hasIdsOf(
                    input.expected(IDS, line -> line.parses() && !line.has(Fault.EMPTY_QUANTITY))),
            "The missing rows have an empty qty. An empty field becomes null, and that is not a parse error."));
  }
}
