package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectEach;
import static lab.harness.Checks.note;
import static lab.harness.Checks.thrownBy;
import static lab.harness.Checks.why;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lab.Ex05ThreeModes.Mode;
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
class Ex05ThreeModesTest {
  @Task(
      number = 1,
      title = "make your predictions",
      on = {"partner/tiny"})
  void anyPredictionWillDo(Delivery<PartnerKey> delivery) {
    for (Mode mode : Mode.values()) {
      expect(
          "there is a prediction for " + mode,
          true,
          Ex05ThreeModes.predict(mode) != null,
          why(true, "Any prediction passes, but each mode needs one."));
    }
  }

  @Task(
      number = 2,
      title = "read in each mode",
      on = {"partner/tiny", "partner/tiny-2"})
  void eachModeTreatsTheBadRowItsOwnWay(Delivery<PartnerKey> delivery, SparkSession spark) {
    List<String> sideBySide = new ArrayList<>();
    for (Mode mode : Mode.values()) {
      String found = describe(Ex05ThreeModes.read(spark, delivery.path(), Partner.SCHEMA, mode));
      Totals totals = delivery.key().totals();
      expect(
          "what " + mode + " gives",
          expected(totals, mode),
          found,
          why(
              found.equals(expected(totals, Mode.PERMISSIVE)),
              "That is what PERMISSIVE gives. Spark falls back on it, with no error, if it does not know the mode's name."),
          why(found.startsWith(totals.rows() + 1 + " rows"), "The header line became a row."));
      sideBySide.add("  %-14s  %-27s  %s".formatted(mode, predicted(mode), found));
    }
    note("%-16s  %-27s  %s", delivery.file().getFileName(), "you predicted", "Spark gave");
    sideBySide.forEach(line -> note("%s", line));
  }

  @Task(
      number = 3,
      title = "run a read that may throw",
      on = {"partner/tiny", "partner/tiny-2"})
  void anExceptionIsNoRows(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    Optional<List<Row>> rows = Ex05ThreeModes.run(Partner.read(spark, delivery, "DROPMALFORMED"));
    expect("rows under DROPMALFORMED", totals.survivors(), rows.map(List::size).orElse(null));
    rows = Ex05ThreeModes.run(Partner.read(spark, delivery, "FAILFAST"));
    expect(
        "the result under FAILFAST",
        Optional.empty(),
        rows,
        why(
            rows.equals(Optional.of(List.of())),
            "An empty list says that the file has no rows. A read that failed must not look like that."));
  }

  private static String expected(Totals totals, Mode mode) {
    return List.of(
            rows(totals.rows(), totals.badQuantity()), rows(totals.survivors(), 0), "an exception")
        .get(mode.ordinal());
  }

  private static String describe(Dataset<Row> orders) {
    expectEach(
        "columns",
        Frames.types(Partner.SCHEMA),
        Frames.types(orders.schema()),
        why(
            true,
            "Without the schema every value is a valid string, and no mode has anything to do."));
    List<List<String>> rows = new ArrayList<>();
    return thrownBy(() -> rows.addAll(Frames.rows(orders))).isPresent()
        ? "an exception"
        : rows(rows.size(), rows.stream().filter(row -> row.get(3).equals("null")).count());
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
