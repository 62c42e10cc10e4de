package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectEach;
import static lab.harness.Checks.why;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.not;

import java.util.List;
import lab.Ex11BusinessRules.Gate;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Fault;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex11BusinessRulesTest {
  private static final String NULL_RULE =
      "A comparison with null is neither true nor false, but null. Such a row would pass no filter and fail none.";

  @Task(
      number = 1,
      title = "a rule for the quantity",
      on = {"partner/orders", "partner/orders-2"})
  void emptyZeroAndNegativeFail(Delivery<PartnerKey> delivery, SparkSession spark) {
    Column rule = Ex11BusinessRules.hasPositiveQuantity();
    List<String> found = failing(Partner.parsed(spark, delivery), rule);
    expectEach(
        "orders that fail the rule",
        badQuantities(delivery),
        found,
        why(
            found.equals(ids(delivery, Fault.EMPTY_QUANTITY, Fault.NEGATIVE_QUANTITY)),
            "An order for 0 items passes your rule."),
        why(
            found.equals(ids(delivery, Fault.ZERO_QUANTITY, Fault.NEGATIVE_QUANTITY)),
            "An order with no quantity passes your rule."),
        why(
            found.size() == delivery.key().totals().survivors() - badQuantities(delivery).size(),
            "The rule is the wrong way round. It is to be true for a good row."));
  }

  @Task(
      number = 2,
      title = "a rule for the time",
      on = {"partner/orders", "partner/orders-2"})
  void theDayAfterTheDeliveryFails(Delivery<PartnerKey> delivery, SparkSession spark) {
    Column rule = Ex11BusinessRules.isNotFuture(delivery.key().delivered());
    Dataset<Row> orders = Partner.parsed(spark, delivery);
    List<String> expected = ids(delivery, Fault.FUTURE_TIMESTAMP);
    List<String> found = failing(orders, rule);
    expectEach(
        "orders that fail the rule",
        expected,
        found,
        why(
            found.size() > expected.size(),
            "Orders from the delivery day itself fail. Beside a timestamp, a date means that day's midnight."),
        why(
            true,
            "Some future orders pass. The future starts at 00:00:00 on the day after `deliveryDate`, whatever today's date is."));
    Dataset<Row> timeless = orders.limit(1).withColumn("order_ts", lit(null).cast("timestamp"));
    expect("an order with no time fails", true, failing(timeless, rule).size() == 1);
  }

  @Task(
      number = 3,
      title = "a gate that loses no row",
      on = {"partner/orders", "partner/orders-2"})
  void theTwoSidesAddUp(Delivery<PartnerKey> delivery, SparkSession spark) {
    Gate found = Ex11BusinessRules.gate(Partner.parsed(spark, delivery), col("qty").geq(1));
    List<String> expected = badQuantities(delivery);
    long passed = found.passed().count();
    expect(
        "rows that pass",
        delivery.key().totals().survivors() - expected.size(),
        passed,
        why(
            passed
                == delivery.key().totals().survivors()
                    - expected.size()
                    + delivery.key().totals().emptyQuantity(),
            "The rows for which the rule is null have passed. A rule has to be true."));
    List<String> rejected = Frames.ids(found.rejected());
    expectEach(
        "rejected rows",
        expected,
        rejected,
        why(
            rejected.equals(ids(delivery, Fault.ZERO_QUANTITY, Fault.NEGATIVE_QUANTITY)),
            "The rows with no quantity are on neither side. not(null) is null, and where() keeps only what is true."));
  }

  private static List<String> failing(Dataset<Row> orders, Column rule) {
    Dataset<Row> judged = orders.withColumn("rule", rule);
    expect(
        "rows for which the rule is null",
        0,
        judged.where(col("rule").isNull()).count(),
        why(true, NULL_RULE));
    return Frames.ids(judged.where(not(col("rule"))));
  }

  private static List<String> badQuantities(Delivery<PartnerKey> delivery) {
    return ids(delivery, Fault.EMPTY_QUANTITY, Fault.ZERO_QUANTITY, Fault.NEGATIVE_QUANTITY);
  }

  private static List<String> ids(Delivery<PartnerKey> delivery, Fault... faults) {
    return delivery.key().ids(row -> !row.isCorrupt() && row.has(faults));
  }
}
