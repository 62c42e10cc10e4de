package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectEach;
import static lab.harness.Checks.expectThrows;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;
import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import lab.Ex02Inference.Cost;
import lab.harness.ByteMeter;
import lab.harness.Checks.Why;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.FaultyRow;
import lab.harness.data.PartnerKey.Totals;
import lab.harness.data.RetailKey;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex02InferenceTest {
  private static final String NOT_INFERRED =
      "Spark guessed nothing. It infers types only when asked, and ignores a mistyped option.";

  @Task(
      number = 1,
      title = "infer the types",
      on = {"retail/orders"})
  void aPriceBecomesADouble(Delivery<RetailKey> file, SparkSession spark) {
    Dataset<Row> found = Ex02Inference.inferred(spark, file.path());
    expect(
        "columns",
        file.key().header(),
        Frames.columns(found),
        why(
            Frames.has(found, "_c0"),
            "The header is taken for data, which also makes every column a string."));
    String type = Frames.type(found, "unit_price");
    expect("the type of unit_price", "double", type, why(type.equals("string"), NOT_INFERRED));
    note("%s: unit_price is %s", file, type);
  }

  @Task(
      number = 1,
      title = "infer the types",
      on = {"partner/yesterday", "partner/orders"})
  void oneBadValueMakesAString(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    Dataset<Row> found = Ex02Inference.inferred(spark, delivery.path());
    String qty = Frames.type(found, "qty");
    String time = Frames.type(found, "order_ts");
    expect(
        "the type of qty",
        totals.badQuantity() > 0 ? "string" : "int",
        qty,
        why(qty.equals("string"), NOT_INFERRED));
    expect("the type of order_ts", totals.badTimestamp() > 0 ? "string" : "timestamp", time);
    note("%s: qty is %s, order_ts is %s", delivery, qty, time);
  }

  @Task(
      number = 2,
      title = "the report, yesterday and today",
      on = {"partner/yesterday", "partner/yesterday-2"})
  void onNumbersTheReportIsRight(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    Dataset<Row> found = Ex02Inference.report(Partner.read(spark, delivery, "PERMISSIVE"));
    expect(
        "columns",
        List.of("total", "largest"),
        Frames.columns(found),
        why(
            found.columns().length == 2,
            "An aggregate is named after its formula until you give it a name."));
    expectEach(
        "the report",
        List.of(List.of("" + totals.quantitySum(), "" + totals.largestQuantity())),
        Frames.rows(found));
  }

  @Task(
      number = 2,
      title = "the report, yesterday and today",
      on = {"partner/orders"})
  void onTextItThrowsOrLies(Delivery<PartnerKey> delivery, SparkSession spark) {
    Why repaired =
        why(
            true,
            "Your query repairs qty, which hides what inference did to it. Leave the column as it is.");
    expectThrows(
        "the report on today's file",
        "CAST_INVALID_INPUT",
        () -> Ex02Inference.report(Partner.asText(spark, delivery)).collectAsList(),
        repaired);
    note("%s: the report throws CAST_INVALID_INPUT", delivery);

    spark.conf().set("spark.sql.ansi.enabled", false);
    Row report = Ex02Inference.report(Partner.asText(spark, delivery)).first();
    expect("largest, with ANSI off", delivery.key().lastQuantityText(), report.get(1), repaired);
    expect("total, with ANSI off", (double) delivery.key().totals().quantitySum(), report.get(0));
    note("%s, ANSI off: total %s, largest \"%s\"", delivery, report.get(0), report.get(1));
  }

  @Task(
      number = 3,
      title = "the extra pass",
      on = {"partner/yesterday", "partner/yesterday-2"})
  void inferenceReadsTheWholeFile(Delivery<PartnerKey> delivery, SparkSession spark)
      throws IOException {
    try (ByteMeter meter = new ByteMeter(spark)) {
      Cost found = Ex02Inference.cost(spark, delivery.path(), Partner.SCHEMA, meter::bytesReadBy);
      long size = Files.size(delivery.file());
      expect(
          "both numbers come from the meter",
          true,
          meter.readings().containsAll(List.of(found.withSchema(), found.withInference())),
          why(true, "Measure them. The lesson is in what the meter says, not in what we expect."));
      expect(
          "bytes read with a schema",
          0,
          found.withSchema(),
          why(found.withInference() == 0, "The two numbers are the wrong way round."),
          why(
              true,
              "Spark had a reason to read: an action such as count() or show(), or no schema."));
      expect(
          "inference read all " + size + " bytes, and more",
          true,
          found.withInference() > size,
          why(
              true,
              "That read does not infer. With a header alone, Spark looks at the first line only."));
      note(
          "%s has %,d bytes: 0 read with a schema, %,d with inference",
          delivery, size, found.withInference());
    }
  }

  @Task(
      number = 4,
      title = "a sample misses the bad value",
      on = {"partner/single-two", "partner/single-two-2"})
  void theSkippedWordBecomesNull(Delivery<PartnerKey> delivery, SparkSession spark) {
    Dataset<Row> found = Ex02Inference.sampled(spark, delivery.path(), 0.1);
    expect(
        "the type of qty at ratio 0.1",
        "int",
        Frames.type(found, "qty"),
        why(true, "Either Spark did not infer, or it looked at every row and met the word."));
    List<String> nulls = Frames.ids(found.where(col("qty").isNull()));
    expect("orders whose qty is null", delivery.key().ids(FaultyRow::isCorrupt), nulls);
    expect(
        "the type of qty at ratio 1.0",
        "string",
        Frames.type(Ex02Inference.sampled(spark, delivery.path(), 1.0), "qty"),
        why(
            true,
            "A sample of all rows has to meet the word, so `ratio` is not reaching the reader."));
    note("%s: qty is int, and \"two\" in %s is now null", delivery, nulls.get(0));
  }
}
