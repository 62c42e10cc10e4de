package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lab.harness.Exercise;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Totals;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex06CountPitfallTest {
  @Task(
      number = 1,
      title = "what count() says",
      on = {"partner/orders", "partner/tiny-2"})
  void countSeesEveryRowInAnyMode(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    for (String mode : List.of("DROPMALFORMED", "FAILFAST")) {
      long found = Ex06CountPitfall.colleaguesCount(Partner.read(spark, delivery, mode));
      expect(
          "your colleague's count under " + mode,
          totals.rows(),
          found,
          why(
              found == totals.survivors(),
              "That is the honest number, which is task 2. Your colleague did nothing that makes"
                  + " Spark parse a field."));
      note("%s, %s: count() is %,d", delivery, mode, found);
    }
  }

  @Task(
      number = 2,
      title = "rows that survive DROPMALFORMED",
      on = {"partner/orders", "partner/half-broken-2"})
  void aWriteParsesWholeRows(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) {
    Totals totals = delivery.key().totals();
    Path out = scratch.resolve("orders");
    long found =
        Ex06CountPitfall.survivors(Partner.read(spark, delivery, "DROPMALFORMED"), out.toString());
    expect(
        "rows that arrived",
        totals.survivors(),
        found,
        why(
            found == totals.rows(),
            "That is every row in the file. Spark parses only the columns that a query needs, and"
                + " this one needed none that can fail, so nothing was dropped."),
        why(
            found > totals.survivors(),
            "Only some broken rows were dropped: Spark parsed some columns, not all."));
    expect(
        "a finished write in `out`",
        true,
        Files.exists(out.resolve("_SUCCESS")),
        why(true, "The number is right, but the task also asks for the rows to be written."));
    note("%s, DROPMALFORMED: %,d rows were written", delivery, found);
  }
}
