package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectSchema;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.thrownBy;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lab.Ex05ThreeModes.Mode;
import lab.harness.Exercise;
import lab.harness.ExpectedTable;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.PartnerInput;
import lab.harness.PartnerLine;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Totals;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex05ThreeModesTest {
  private static final String UNKNOWN_MODE =
      "That is what PERMISSIVE gives. Spark uses PERMISSIVE, with no error, if it gets no mode or a name that it does not know. Check the spelling.";

  @Task(number = 1, title = "make your predictions", on = "partner/tiny")
  void anyPredictionWillDo(Delivery<PartnerKey> delivery) {
    for (Mode mode : Mode.values()) {
      boolean predicted = Ex05ThreeModes.predict(mode) != null;
      expect(
          "there is a prediction for " + mode,
          true,
          predicted,
          why(!predicted, "Any prediction passes, but you must return one for each mode."));
    }
  }

  @Task(number = 2, title = "read in each mode", on = "partner/tiny")
  void eachModeTreatsTheBadRowItsOwnWay(Delivery<PartnerKey> delivery, SparkSession spark) {
    PartnerInput input = PartnerInput.of(delivery);
    ExpectedTable all = input.expected(Partner.SCHEMA, line -> true);
    expectTable("the rows under PERMISSIVE", all, read(spark, delivery, Mode.PERMISSIVE));
    expectTable(
        "the rows under DROP_MALFORMED",
        input.expected(Partner.SCHEMA, PartnerLine::parses),
        read(spark, delivery, Mode.DROP_MALFORMED),
        why(rows -> rows.hasIdsOf(all), UNKNOWN_MODE));
    Dataset<Row> strict = read(spark, delivery, Mode.FAIL_FAST);
    List<Row> rows = new ArrayList<>();
    boolean threw = thrownBy(() -> rows.addAll(strict.collectAsList())).isPresent();
    expect(
        "what FAIL_FAST gives",
        "an exception",
        threw ? "an exception" : rows.size() + " rows",
        why(rows.size() == all.count(), UNKNOWN_MODE));

    Totals totals = delivery.key().totals();
    String format = "  %-14s  %-27s  %s";
    note("%-16s  %-27s  %s", delivery.file().getFileName(), "you predicted", "Spark gave");
    note(
        format,
        Mode.PERMISSIVE,
        predicted(Mode.PERMISSIVE),
        rows(totals.rows(), totals.badQuantity()));
    note(format, Mode.DROP_MALFORMED, predicted(Mode.DROP_MALFORMED), rows(totals.survivors(), 0));
    note(format, Mode.FAIL_FAST, predicted(Mode.FAIL_FAST), "an exception");
  }

  @Task(number = 2, title = "read in each mode", on = "partner/tiny-2")
  void failFastGivesAGoodFileWhole(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    PartnerInput input =
        PartnerInput.of(
            PartnerInput.examples(delivery).stream().filter(PartnerLine::parses).toList(), scratch);
    expectTable(
        "the file's good rows under FAIL_FAST",
        input.expected(Partner.SCHEMA, line -> true),
        Ex05ThreeModes.read(spark, input.path(), Partner.SCHEMA, Mode.FAIL_FAST));
  }

  @Task(number = 3, title = "run a read that may throw", on = "partner/tiny-2")
  void anExceptionIsNoRows(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) {
    PartnerInput input = PartnerInput.examplesOf(delivery, scratch);
    Optional<List<Row>> all = Ex05ThreeModes.run(input.rows(spark, Partner.SCHEMA, line -> true));
    expect("there is a list when Spark does not throw", true, all.isPresent());
    List<Row> rows = all.orElseThrow();
    StructType columns = rows.isEmpty() ? Partner.SCHEMA : rows.get(0).schema();
    expectTable(
        "the rows in the list",
        input.expected(Partner.SCHEMA, line -> true),
        spark.createDataFrame(rows, columns));

    Optional<List<Row>> none = Ex05ThreeModes.run(input.rows(spark, Partner.SCHEMA, line -> false));
    expect(
        "the result for a Dataset with no rows",
        Optional.of(List.of()),
        none,
        why(
            none.isEmpty(),
            "An empty Optional means that Spark threw. A Dataset with no rows gives an empty list."));

    Optional<List<Row>> failed = Ex05ThreeModes.run(Partner.read(spark, delivery, "FAILFAST"));
    expect(
        "the result under FAILFAST",
        Optional.empty(),
        failed,
        why(
            failed.equals(Optional.of(List.of())),
            "An empty list says that the file has no rows. A read that failed must not look like that."));
  }

  private static Dataset<Row> read(SparkSession spark, Delivery<PartnerKey> delivery, Mode mode) {
    Dataset<Row> orders = Ex05ThreeModes.read(spark, delivery.path(), Partner.SCHEMA, mode);
    expectSchema(
        Partner.SCHEMA,
        orders.schema(),
        why(
            orders.schema().equals(Frames.allText(Frames.columns(orders))),
            "Without the schema every value is a valid string. Then no row is broken, and all modes give the same."));
    return orders;
  }

  private static String rows(long rows, long nulls) {
    return rows + " rows, " + nulls + " with a null qty";
  }

  private static String predicted(Mode mode) {
    try {
      return String.valueOf(Ex05ThreeModes.predict(mode));
    } catch (Todo notYet) {
      return "nothing yet";
    }
  }
}
