package lab;

import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.why;
import static org.apache.spark.sql.functions.expr;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import lab.Ex11BusinessRules.Gate;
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
import lab.harness.data.PartnerKey.Fault;
import lab.harness.verdict.RowDiff.ChangedRow;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex11BusinessRulesTest {
  private static final RowsWhy NULL_RULE =
      why(
          rows -> rows.firstChange(row -> result(row).equals(Frames.NULL)),
          "In Spark a comparison with null is neither true nor false. It is null. The task asks for false in that case.");

  @Task(number = 1, title = "a rule for the quantity", on = "partner/orders")
  void emptyZeroAndNegativeFail(Delivery<PartnerKey> delivery, SparkSession spark) {
    List<PartnerLine> lines = PartnerInput.examples(delivery);
    lines.add(lines.get(1).with("qty", "1"));
    lines.add(lines.get(2).with("qty", "1000000"));
    expectRule(
        Ex11BusinessRules.hasPositiveQuantity(),
        "qty",
        Ex11BusinessRulesTest::hasGoodQuantity,
        lines,
        spark,
        NULL_RULE,
        why(
            rows -> rows.changed().size() == rows.count(),
            "The rule is the wrong way round. It must be true for a good row."),
        why(
            rows -> rows.firstChange(row -> row.found().get(1).equals("0")),
            "An order for 0 items passes your rule."),
        why(
            rows -> rows.firstChange(row -> row.found().get(1).equals(Frames.NULL)),
            "An order with no quantity passes your rule."));
  }

  @Task(
      number = 2,
      title = "a rule for the time",
      on = {"partner/orders", "partner/orders-2"})
  void theDayAfterTheDeliveryFails(Delivery<PartnerKey> delivery, SparkSession spark) {
    LocalDate day = delivery.key().delivered();
    List<PartnerLine> lines = PartnerInput.examples(delivery);
    lines.addAll(PartnerInput.aroundMidnight(lines.get(1), day));
    expectRule(
        Ex11BusinessRules.isNotFuture(day),
        "order_ts",
        line -> !line.has(Fault.FUTURE_TIMESTAMP) && !line.value("order_ts").equals(Frames.NULL),
        lines,
        spark,
        NULL_RULE,
        why(
            rows -> rows.changed().size() == rows.count(),
            "The rule is the wrong way round. It must be true for a good row."),
        why(
            rows -> rows.firstChange(row -> row.found().get(1).startsWith(day.toString())),
            "An order from the delivery day itself fails. Compared with a timestamp, a date means the midnight at the start of that day."),
        why(
            rows -> rows.firstChange(row -> row.found().get(1).equals(Frames.NULL)),
            "An order with no time passes your rule."),
        why(
            rows -> rows.firstChange(row -> result(row).equals("true")),
            "An order from the future passes. The future starts at 00:00:00 on the day after `deliveryDate`, whatever today's date is."));
  }

  @Task(number = 3, title = "a gate that loses no row", on = "partner/orders")
  void theTwoSidesAddUp(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) {
    List<PartnerLine> lines = PartnerInput.examples(delivery);
    // The same order is on both sides of the gate.
    lines.add(lines.get(1).with("qty", "0", Fault.ZERO_QUANTITY));
    PartnerInput input =
        PartnerInput.of(lines.stream().filter(PartnerLine::parses).toList(), scratch);
    expectGate("qty >= 1", Ex11BusinessRulesTest::hasGoodQuantity, input, spark);
    expectGate("qty < 0", line -> line.has(Fault.NEGATIVE_QUANTITY), input, spark);
  }

  /** Both rules are null for the rows with no quantity. */
  private static void expectGate(
      String rule, Predicate<PartnerLine> passes, PartnerInput input, SparkSession spark) {
    Gate found =
        Ex11BusinessRules.gate(input.rows(spark, Partner.SCHEMA, line -> true), expr(rule));
    Predicate<PartnerLine> isNull = line -> line.has(Fault.EMPTY_QUANTITY);
    expectTable(
        "the rows that pass the rule " + rule,
        input.expected(Partner.SCHEMA, passes),
        found.passed(),
        why(
            rows -> rows.hasIdsOf(input.expected(Partner.SCHEMA, passes.or(isNull))),
            "The rows for which the rule is null have passed. A row passes only if the rule is true."));
    expectTable(
        "the rows that the rule " + rule + " rejects",
        input.expected(Partner.SCHEMA, passes.negate()),
        found.rejected(),
        why(
            rows -> rows.hasIdsOf(input.expected(Partner.SCHEMA, passes.or(isNull).negate())),
            "The rows with no quantity are on neither side. For them the rule is null, not(null) is null too, and where() keeps only what is true."));
  }

  /** The failure shows each order's id, its value in {@code column}, and what the rule says. */
  private static void expectRule(
      Column rule,
      String column,
      Predicate<PartnerLine> passes,
      List<PartnerLine> lines,
      SparkSession spark,
      RowsWhy... whys) {
    StructType shown = new StructType().add("order_id", "string").add(Partner.SCHEMA.apply(column));
    ExpectedTable expected = new ExpectedTable(shown.add("rule", "boolean"));
    List<List<String>> orders = new ArrayList<>();
    for (PartnerLine line : lines.stream().filter(PartnerLine::parses).toList()) {
      orders.add(line.values(Partner.SCHEMA));
      expected.add(line.number(), List.of(line.id(), line.value(column), "" + passes.test(line)));
    }
    expectTable(
        "what your rule says of each order",
        expected,
        Frames.of(spark, Partner.SCHEMA, orders).withColumn("rule", rule),
        whys);
  }

  private static boolean hasGoodQuantity(PartnerLine line) {
    return !line.has(Fault.EMPTY_QUANTITY, Fault.ZERO_QUANTITY, Fault.NEGATIVE_QUANTITY);
  }

  private static String result(ChangedRow row) {
    return row.found().get(2);
  }
}
