package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectColumns;
import static lab.harness.Checks.expectSchema;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.thrownBy;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lab.Ex02Inference.Cost;
import lab.harness.ByteMeter;
import lab.harness.Diagnosis;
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
import lab.harness.data.RetailKey;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex02InferenceTest {
  private static final String NOT_INFERRED =
      "Every column is a string, so Spark inferred (guessed) no types. It does that only when an option asks for it, and it ignores a mistyped option.";
  private static final String MISSED =
      "This column has a bad value, and Spark did not see it. It must infer from all rows, not from a sample or from a schema of yours.";
  private static final String REPAIRED =
      "Your query converts qty to a number, which hides what inference did to it. Use the column as it is.";

  @Task(number = 1, title = "infer the types", on = "retail/orders")
  void aPriceBecomesADouble(Delivery<RetailKey> file, SparkSession spark) {
    Dataset<Row> found = Ex02Inference.inferred(spark, file.path());
    expectColumns(
        file.key().header(),
        found,
        why(
            Frames.has(found, "_c0"),
            "Spark reads the header as data. That also makes every column a string, because each now holds a name."));
    String type = Frames.type(found, "unit_price");
    expect("the type of unit_price", "double", type, why(isAllText(found), NOT_INFERRED));
    note("%s: unit_price is %s", file, type);
  }

  @Task(
      number = 1,
      title = "infer the types",
      on = {"partner/yesterday", "partner/orders", "partner/single-two-2"})
  void oneBadValueMakesAString(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    Dataset<Row> found = Ex02Inference.inferred(spark, delivery.path());
    String qty = Frames.type(found, "qty");
    String time = Frames.type(found, "order_ts");
    expect(
        "the type of qty",
        totals.badQuantity() > 0 ? "string" : "int",
        qty,
        why(isAllText(found), NOT_INFERRED),
        why(qty.equals("int"), MISSED));
    expect(
        "the type of order_ts",
        totals.badTimestamp() > 0 ? "string" : "timestamp",
        time,
        why(time.equals("timestamp"), MISSED));
    if (totals.wrongWidth() > 0) {
      ExpectedTable asWritten =
          PartnerInput.of(delivery)
              .expected(Partner.ALL_TEXT, line -> true, PartnerLine::valuesAsText);
      expectTable("the rows", asWritten, found);
    }
    note("%s: qty is %s, order_ts is %s", delivery, qty, time);
  }

  @Task(number = 2, title = "the report, yesterday and today", on = "partner/yesterday")
  void onNumbersTheReportIsRight(Delivery<PartnerKey> delivery, SparkSession spark) {
    Totals totals = delivery.key().totals();
    Dataset<Row> found = Ex02Inference.report(Partner.read(spark, delivery, "PERMISSIVE"));
    List<String> columns = List.of("total", "largest");
    expectColumns(
        columns,
        found,
        why(
            Frames.columns(found).stream().anyMatch(name -> name.contains("(")),
            "Spark names a result after its formula, such as sum(qty), until you give it a name."));
    List<String> report = List.of("" + totals.quantitySum(), "" + totals.largestQuantity());
    expectTable("the report", ExpectedTable.of(Frames.allText(columns), List.of(report)), found);
  }

  @Task(number = 2, title = "the report, yesterday and today", on = "partner/orders")
  void onTextItThrowsOrIsWrong(Delivery<PartnerKey> delivery, SparkSession spark) {
    // The plain query throws here, so one that does not has converted the column.
    Optional<Exception> thrown =
        thrownBy(() -> Ex02Inference.report(Partner.asText(spark, delivery)).collectAsList());
    boolean castFailed =
        thrown.map(Diagnosis::conditions).orElse(List.of()).contains("CAST_INVALID_INPUT");
    expect(
        "the report on today's file",
        "throws CAST_INVALID_INPUT",
        castFailed
            ? "throws CAST_INVALID_INPUT"
            : thrown.map(Exception::toString).orElse("no exception"),
        why(thrown.isEmpty(), REPAIRED));
    note("%s: the report throws CAST_INVALID_INPUT", delivery);

    spark.conf().set("spark.sql.ansi.enabled", false);
    Row report = Ex02Inference.report(Partner.asText(spark, delivery)).first();
    expect(
        "largest, with ANSI off",
        delivery.key().lastQuantityText(),
        report.get(1),
        why(report.get(1) instanceof Number, REPAIRED));
    expect(
        "total, with ANSI off",
        (double) delivery.key().totals().quantitySum(),
        report.get(0),
        why(report.get(0) instanceof Long, REPAIRED));
    note("%s, ANSI off: total %s, largest \"%s\"", delivery, report.get(0), report.get(1));
  }

  @Task(number = 3, title = "the extra pass", on = "partner/yesterday")
  void inferenceReadsTheWholeFile(Delivery<PartnerKey> delivery, SparkSession spark)
      throws IOException {
    try (ByteMeter meter = new ByteMeter(spark)) {
      Cost found = Ex02Inference.cost(spark, delivery.path(), Partner.SCHEMA, meter::bytesReadBy);
      long size = Files.size(delivery.file());
      boolean measured =
          meter.readings().containsAll(List.of(found.withSchema(), found.withInference()));
      expect(
          "both numbers come from the meter",
          true,
          measured,
          why(
              !measured,
              "The meter never gave one of these numbers. Measure each of the two reads with it."));
      expect(
          "bytes read with a schema",
          0,
          found.withSchema(),
          why(found.withInference() == 0, "The two numbers are the wrong way round."),
          why(
              found.withSchema() > 0,
              "Spark read the file. With a schema it does that only for an action, such as count() or show(). So you called an action, or gave no schema."));
      expect(
          "inference read all " + size + " bytes, and more",
          true,
          found.withInference() > size,
          why(
              found.withInference() <= size,
              "That read does not infer the types. With only the header option, Spark needs just the first line."));
      expect(
          "inference read the file no more than twice",
          true,
          found.withInference() <= 2 * size,
          why(
              found.withInference() > 2 * size,
              "Spark read the file once more than inference needs. Call no action, such as count() or show(), inside the meter."));
      note(
          "%s has %,d bytes: 0 read with a schema, %,d with inference",
          delivery, size, found.withInference());
    }
  }

  @Task(number = 4, title = "a sample misses the bad value", on = "partner/single-two")
  void aSkippedWordBecomesNull(Delivery<PartnerKey> delivery, SparkSession spark) {
    Dataset<Row> found = Ex02Inference.sampled(spark, delivery.path(), 0.1);
    expectSchema(
        Partner.SCHEMA,
        found.schema(),
        why(
            Frames.has(found, "_c0"),
            "Spark reads the header as data, so the columns have no names."),
        why(isAllText(found), NOT_INFERRED),
        why(
            Frames.types(found.schema()).contains("qty string"),
            "Spark looked at every row and found the word in qty. The sample must be taken by the reader, while it infers."));
    expectTable(
        "the rows", PartnerInput.of(delivery).expected(Partner.SCHEMA, line -> true), found);
    note(
        "%s: qty is int, and \"two\" in %s is now null",
        delivery, delivery.key().faulty().get(0).orderId());
  }

  @Task(number = 4, title = "a sample misses the bad value", on = "partner/single-two-2")
  void theWholeFileAsSampleHasTheWord(Delivery<PartnerKey> delivery, SparkSession spark) {
    Dataset<Row> found = Ex02Inference.sampled(spark, delivery.path(), 1.0);
    String qty = Frames.type(found, "qty");
    expect(
        "the type of qty at ratio 1.0",
        "string",
        qty,
        why(
            qty.equals("int"),
            "A sample of all rows must include the word in qty, so your reader does not use `ratio`."));
    expect(
        "the file that is read",
        List.of(delivery.file().getFileName().toString()),
        Stream.of(found.inputFiles()).map(uri -> uri.substring(uri.lastIndexOf('/') + 1)).toList());
  }

  private static boolean isAllText(Dataset<Row> frame) {
    return frame.schema().equals(Frames.allText(Frames.columns(frame)));
  }
}
