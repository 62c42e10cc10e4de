package lab;

import static java.util.stream.Collectors.toMap;
import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectRows;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.sum;
import static org.apache.spark.sql.functions.try_to_timestamp;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.InvoiceKey;
import lab.harness.data.Listing.Entry;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex15NumbersAndDatesTest {
  private static final List<String> COLUMNS =
      List.of("invoice_id", "customer", "postcode", "amount", "paid_at");

  @Task(
      number = 1,
      title = "postcodes that lose a zero",
      on = {"invoices/october", "invoices/october-2"})
  void aPostcodeIsText(Delivery<InvoiceKey> delivery, SparkSession spark) {
    Dataset<Row> invoices = Ex15NumbersAndDates.lostZeros(spark, delivery.path());
    expect(
        "the type of postcode",
        "string",
        Frames.type(invoices, "postcode"),
        why(
            true,
            "The zeros went when the file was read. No later step can tell that they were there."));
    List<List<String>> expected =
        delivery.key().rows().stream()
            .filter(row -> row.kind().equals("LEADING_ZERO"))
            .map(Entry::values)
            .toList();
    List<List<String>> found = Frames.rows(invoices, COLUMNS);
    expectRows(
        COLUMNS,
        expected,
        found,
        why(
            found.size() > expected.size(),
            "Some of these are safe: a number keeps every zero but those at its start."),
        why(
            found.isEmpty(),
            "Beside a number, Spark turns text into a number too, and 01067 equals 1067."));
  }

  @Task(
      number = 2,
      title = "amounts with a comma",
      on = {"invoices/october", "invoices/october-2"})
  void eachAmountIsWhatWasMeant(Delivery<InvoiceKey> delivery, SparkSession spark) {
    InvoiceKey key = delivery.key();
    Dataset<Row> amounts =
        converted(spark, delivery, "amount", Ex15NumbersAndDates.amount(col("amount")));
    expect(
        "the type of amount",
        "decimal(10,2)",
        Frames.type(amounts, "amount"),
        why(true, "Money needs an exact type, with room for two decimals."));
    expectMeant(
        key,
        amounts,
        Map.of(
            "DECIMAL_COMMA", "In this amount the comma is the decimal point.",
            "GROUPED_AMOUNT", "Beside a comma, a dot only groups the thousands.",
            "NO_AMOUNT", "An amount that nobody knows is null, not a number."),
        "An amount with no comma has changed. There the dot is the decimal point.");

    StructType naive =
        StructType.fromDDL(
            "invoice_id STRING, customer STRING, postcode STRING, amount DECIMAL(10,2), paid_at STRING");
    BigDecimal misread =
        Partner.read(spark, delivery, naive, "PERMISSIVE").agg(sum("amount")).first().getDecimal(0);
    expect("the reader's own total", key.misreadTotal(), misread);
    note("%s: the total is %,.2f; the reader makes it %,.2f", delivery, key.total(), misread);
  }

  @Task(
      number = 3,
      title = "times that were made up",
      on = {"invoices/october", "invoices/october-2"})
  void theWayBackShowsAnInventedTime(Delivery<InvoiceKey> delivery, SparkSession spark) {
    Column text = col("paid_at");
    expectInvented(spark, delivery, "a cast", text.try_cast("timestamp"), "PARTIAL_TIME");
    expectInvented(
        spark, delivery, "hh for HH", try_to_timestamp(text, lit("yyyy-MM-dd hh:mm:ss")), "NOON");
  }

  @Task(
      number = 4,
      title = "a strict parse",
      on = {"invoices/october", "invoices/october-2"})
  void onlyAWholeTimeParses(Delivery<InvoiceKey> delivery, SparkSession spark) {
    Dataset<Row> times =
        converted(spark, delivery, "paid_at", Ex15NumbersAndDates.paidAt(col("paid_at")));
    expect("the type of paid_at", "timestamp", Frames.type(times, "paid_at"));
    expectMeant(
        delivery.key(),
        times,
        Map.of(
            "PARTIAL_TIME", "With no pattern, Spark takes a part of a time and makes up the rest."),
        "The pattern is wrong. MM is the month and mm the minute; HH counts to 23 and hh to 12.");
  }

  private static void expectInvented(
      SparkSession spark,
      Delivery<InvoiceKey> delivery,
      String parser,
      Column parsed,
      String kind) {
    Column invented = Ex15NumbersAndDates.isInvented(col("paid_at"), parsed);
    List<List<String>> rows =
        Frames.rows(
            text(spark, delivery)
                .select(
                    col("invoice_id"),
                    invented.as("invented"),
                    col("paid_at"),
                    parsed.as("parsed")));
    List<String> expected = delivery.key().ids(kind);
    for (List<String> row : rows) {
      expect(
          "isInvented when " + parser + " makes " + row.get(3) + " of " + row.get(2),
          String.valueOf(expected.contains(row.get(0))),
          row.get(1),
          why(
              row.get(1).equals("null"),
              "A comparison with null is null, and the task asks for true or false."),
          why(row.get(3).equals("null"), "This parse gave no timestamp, so it made nothing up."),
          why(
              row.get(1).equals("false"),
              "This time is not what the text says. Compare the two as text: beside a timestamp, Spark parses the text again."));
    }
    List<String> example =
        rows.stream().filter(row -> row.get(1).equals("true")).findFirst().orElseThrow();
    note("%s: %s makes %s of %s", delivery, parser, example.get(3), example.get(2));
  }

  /** {@code converted} has each invoice's id, the text of one value, and what became of that. */
  private static void expectMeant(
      InvoiceKey key, Dataset<Row> converted, Map<String, String> whyByKind, String whyOtherwise) {
    String column = converted.columns()[2];
    Map<String, List<String>> found =
        Frames.rows(converted).stream().collect(toMap(row -> row.get(0), row -> row));
    for (Entry invoice : key.rows()) {
      List<String> row = found.get(invoice.id());
      expect(
          column + " of " + invoice.id() + ", written " + row.get(1),
          invoice.values().get(COLUMNS.indexOf(column)),
          row.get(2),
          why(true, whyByKind.getOrDefault(invoice.kind(), whyOtherwise)));
    }
  }

  private static Dataset<Row> converted(
      SparkSession spark, Delivery<InvoiceKey> delivery, String name, Column value) {
    return text(spark, delivery).select(col("invoice_id"), col(name).as("text"), value.as(name));
  }

  private static Dataset<Row> text(SparkSession spark, Delivery<InvoiceKey> delivery) {
    return Partner.read(spark, delivery, Frames.allText(COLUMNS), "FAILFAST");
  }
}
