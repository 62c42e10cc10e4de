package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import lab.harness.Exercise;
import lab.harness.ExpectedTable;
import lab.harness.Partner;
import lab.harness.PartnerInput;
import lab.harness.PartnerLine;
import lab.harness.Task;
import lab.harness.WrittenTable;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Totals;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex06CountPitfallTest {
  @Task(number = 1, title = "what count() says", on = "partner/orders")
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
              "That is the true number of good rows, which is task 2. Your colleague did nothing that makes Spark parse a field."));
      note("%s, %s: count() is %,d", delivery, mode, found);
    }
  }

  @Task(number = 1, title = "what count() says", on = "partner/tiny-2")
  void repeatedLinesCountToo(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    PartnerInput input = PartnerInput.examplesOf(delivery, scratch);
    expect(
        "your colleague's count of some lines of the file, with repeats",
        input.count(line -> true),
        Ex06CountPitfall.colleaguesCount(input.read(spark, "DROPMALFORMED")));
  }

  @Task(number = 2, title = "rows that survive DROPMALFORMED", on = "partner/orders")
  void aWriteParsesWholeRows(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    Totals totals = delivery.key().totals();
    WrittenTable out = WrittenTable.in(scratch, "out");
    long found =
        Ex06CountPitfall.survivors(Partner.read(spark, delivery, "DROPMALFORMED"), out.path());
    expect(
        "rows that arrived",
        totals.survivors(),
        found,
        why(
            found == totals.rows(),
            "That is every row in the file. Spark parses only the columns that a query needs. Yours needed none that can fail, so Spark found no broken row to drop."),
        why(
            found > totals.survivors() && found < totals.rows(),
            "Only some broken rows were dropped, because Spark parsed some columns, not all."),
        why(
            found < totals.survivors()
                && out.isFinished()
                && out.read(spark).count() == totals.survivors(),
            "The right number of rows was written, but you returned another number. `out` holds Parquet files, so count them with the reader's parquet(out)."));
    note("%s, DROPMALFORMED: %,d rows survive", delivery, found);
  }

  @Task(number = 2, title = "rows that survive DROPMALFORMED", on = "partner/orders-2")
  void theGoodRowsAreWritten(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    PartnerInput input = PartnerInput.examplesOf(delivery, scratch);
    WrittenTable out = WrittenTable.in(scratch, "out");
    long found = Ex06CountPitfall.survivors(input.read(spark, "DROPMALFORMED"), out.path());
    ExpectedTable survivors = input.expected(Partner.SCHEMA, PartnerLine::parses);
    expectTable("the rows in `out`, for some lines of the file", survivors, out.read(spark));
    expect(
        "rows that arrived, for some lines of the file",
        survivors.count(),
        found,
        why(
            found == input.count(PartnerLine::hasRightWidth),
            "The right rows were written, but your count also includes the rows that have a bad value. Count what was written."));
  }
}
