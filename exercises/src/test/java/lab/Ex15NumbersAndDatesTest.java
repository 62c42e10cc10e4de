package lab;

import static java.util.Comparator.comparing;
import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectSchema;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.sum;
import static org.apache.spark.sql.functions.try_to_timestamp;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import lab.harness.Checks.RowsWhy;
import lab.harness.Exercise;
import lab.harness.ExpectedTable;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.TableComparison;
import lab.harness.Task;
import lab.harness.data.CsvLine;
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
  private static final StructType TEXT =
      Frames.allText(List.of("invoice_id", "customer", "postcode", "amount", "paid_at"));

  /** A text, the value that it must give, and the cause if it gives another. */
  private record TextExample(String text, String value, String why) {}

  private static final String COMMA = "In this amount the comma is the decimal point.";
  private static final String GROUPED =
      "In an amount with a comma, a dot only groups the thousands.";
  private static final String NO_NUMBER =
      "Text that is not a number must give null, not a number such as 0.";
  private static final String DOT =
      "An amount with no comma has changed. In such an amount the dot is the decimal point.";
  private static final String PARTIAL =
      "This text is not a whole time in LAYOUT. With no pattern to follow, Spark accepts it and makes up the rest.";
  private static final String PATTERN =
      "This text follows LAYOUT, so your pattern differs from it. MM is the month and mm the minute. HH counts to 23 and hh to 12.";

  @Task(number = 1, title = "postcodes that lose a zero", on = "invoices/october")
  void aPostcodeIsText(Delivery<InvoiceKey> delivery, SparkSession spark) {
    expectLostZeros(
        "the invoices",
        ExpectedTable.of(TEXT, delivery.key(), row -> row.kind().equals("LEADING_ZERO")),
        delivery.path(),
        spark);
  }

  @Task(number = 1, title = "postcodes that lose a zero", on = "invoices/october-2")
  void everyValueStaysAsWritten(Delivery<InvoiceKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    Entry invoice = delivery.key().rows().get(0);
    List<String> lines = new ArrayList<>(List.of(String.join(",", TEXT.fieldNames())));
    ExpectedTable expected = new ExpectedTable(TEXT);
    for (String postcode : List.of("00123", "10000", "09999", "09999")) {
      List<String> row = List.of(invoice.id(), invoice.values().get(1), postcode, "1,5", "2026");
      lines.add(CsvLine.of(",", row));
      if (postcode.startsWith("0")) {
        expected.add(0, row);
      }
    }
    Path file = Files.write(scratch.resolve("invoices.csv"), lines);
    expectLostZeros(
        "the invoices, for a few lines that the test made", expected, file.toString(), spark);
  }

  @Task(number = 2, title = "amounts with a comma", on = "invoices/october")
  void eachAmountIsWhatWasMeant(Delivery<InvoiceKey> delivery, SparkSession spark) {
    InvoiceKey key = delivery.key();
    expectMeant(
        "amount",
        "decimal(10,2)",
        Ex15NumbersAndDates::amount,
        delivery,
        spark,
        Map.of(
            "DECIMAL_COMMA",
            COMMA,
            "GROUPED_AMOUNT",
            GROUPED,
            "NO_AMOUNT",
            NO_NUMBER,
            "PLAIN",
            DOT));
    expectExamples(
        "amount",
        Ex15NumbersAndDates::amount,
        spark,
        new TextExample("1.234.567,89", "1234567.89", GROUPED),
        new TextExample(
            "-0,5", "-0.50", "An amount can be below 0, and can have just one decimal."),
        new TextExample("12", "12.00", "A whole number is an amount too."),
        new TextExample("1.234", "1.23", DOT),
        new TextExample("see page 2, top", Frames.NULL, NO_NUMBER),
        new TextExample(Frames.NULL, Frames.NULL, NO_NUMBER));

    StructType naive =
        StructType.fromDDL(
            "invoice_id STRING, customer STRING, postcode STRING, amount DECIMAL(10,2), paid_at STRING");
    BigDecimal misread =
        Partner.read(spark, delivery, naive, "PERMISSIVE").agg(sum("amount")).first().getDecimal(0);
    expect("the reader's own total", key.misreadTotal(), misread);
    note("%s: the total is %,.2f; the reader makes it %,.2f", delivery, key.total(), misread);
  }

  @Task(number = 3, title = "times that were made up", on = "invoices/october")
  void theWayBackShowsAnInventedTime(Delivery<InvoiceKey> delivery, SparkSession spark) {
    Column text = col("text");
    expectInvented(spark, delivery, "a cast", text.try_cast("timestamp"), "PARTIAL_TIME");
    expectInvented(
        spark, delivery, "hh for HH", try_to_timestamp(text, lit("yyyy-MM-dd hh:mm:ss")), "NOON");
    expectExamples(
        "isInvented",
        empty -> Ex15NumbersAndDates.isInvented(empty, empty.try_cast("timestamp")),
        spark,
        new TextExample(
            Frames.NULL, "false", "With no text there is no timestamp, so nothing was made up."));
  }

  @Task(number = 4, title = "a strict parse", on = "invoices/october")
  void onlyAWholeTimeParses(Delivery<InvoiceKey> delivery, SparkSession spark) {
    expectMeant(
        "paid_at",
        "timestamp",
        Ex15NumbersAndDates::paidAt,
        delivery,
        spark,
        Map.of("PARTIAL_TIME", PARTIAL, "PLAIN", PATTERN, "NOON", PATTERN));
    expectExamples(
        "paidAt",
        Ex15NumbersAndDates::paidAt,
        spark,
        new TextExample(
            "2026-10-14T10:00:00",
            Frames.NULL,
            "LAYOUT has a space between the day and the time, not a T."),
        new TextExample("2026-10-14 10:00", Frames.NULL, PARTIAL),
        new TextExample(
            "2026-10-14 10:00:00.5", Frames.NULL, "The text must end where LAYOUT ends."),
        new TextExample("2028-02-29 23:59:59", "2028-02-29 23:59:59", PATTERN));
  }

  private static void expectLostZeros(
      String checked, ExpectedTable expected, String path, SparkSession spark) {
    Dataset<Row> found = Ex15NumbersAndDates.lostZeros(spark, path);
    expectSchema(
        TEXT,
        found.schema(),
        why(
            Frames.types(found.schema()).contains("postcode int"),
            "The zeros went when the file was read, because postcode became a number. No later step can tell that they were there."),
        why(
            Frames.columns(found).equals(List.of(TEXT.fieldNames())),
            "The task asks for every value as it is written, and only a string keeps that."));
    expectTable(
        checked,
        expected,
        found,
        why(
            rows -> rows.missing().isEmpty() && rows.changed().isEmpty(),
            "The extra postcodes are safe as numbers. A number keeps all its zeros except those at its start."),
        why(
            rows -> rows.count() == 0,
            "No row matched. If you compare text with a number, Spark turns the text into a number too, and 01067 equals 1067."));
  }

  private static void expectInvented(
      SparkSession spark,
      Delivery<InvoiceKey> delivery,
      String parser,
      Column parsed,
      String kind) {
    Column invented = Ex15NumbersAndDates.isInvented(col("text"), parsed);
    List<List<String>> rows =
        Frames.rows(
            text("paid_at", delivery, spark)
                .withColumn("parsed", parsed)
                .withColumn("invented", invented));
    ExpectedTable expected =
        new ExpectedTable(
            StructType.fromDDL(
                "invoice_id STRING, text STRING, parsed TIMESTAMP, invented BOOLEAN"));
    for (int i = 0; i < rows.size(); i++) {
      Entry invoice = delivery.key().rows().get(i);
      expected.add(
          invoice.line(),
          List.of(
              invoice.id(),
              rows.get(i).get(1),
              rows.get(i).get(2),
              "" + invoice.kind().equals(kind)));
    }
    expectTable(
        "isInvented, when the colleague parses with " + parser,
        expected.compare(rows),
        why(
            found -> found.firstChange(row -> row.found().get(3).equals(Frames.NULL)),
            "A comparison with null is null, and the task asks for true or false."),
        why(
            found -> found.firstChange(row -> row.found().get(2).equals(Frames.NULL)),
            "This parse gave no timestamp, so it made nothing up."),
        why(
            found -> found.firstChange(row -> row.found().get(3).equals("false")),
            "This time is not what the text says. Compare the two as text. If you compare text with a timestamp, Spark parses the text again."));
    List<String> example =
        rows.stream().filter(row -> row.get(3).equals("true")).findFirst().orElseThrow();
    note("%s: %s makes %s of %s", delivery, parser, example.get(2), example.get(1));
  }

  /** A failure shows each invoice's id, its text in {@code column}, and what became of that. */
  private static void expectMeant(
      String column,
      String type,
      UnaryOperator<Column> convert,
      Delivery<InvoiceKey> delivery,
      SparkSession spark,
      Map<String, String> whyByKind) {
    Dataset<Row> converted =
        text(column, delivery, spark).withColumn(column, convert.apply(col("text")));
    String foundType = Frames.type(converted, column);
    expect(
        "the type of " + column,
        type,
        foundType,
        why(
            foundType.equals("double"),
            "A double is not exact, so it is the wrong type for money."),
        why(foundType.equals("string"), "The result is still text. It must be converted."));
    List<List<String>> rows = Frames.rows(converted);
    ExpectedTable expected = new ExpectedTable(converted.schema());
    Map<String, String> kinds = new HashMap<>();
    for (int i = 0; i < rows.size(); i++) {
      Entry invoice = delivery.key().rows().get(i);
      kinds.put(invoice.id(), invoice.kind());
      expected.add(
          invoice.line(),
          List.of(invoice.id(), rows.get(i).get(1), invoice.values().get(TEXT.fieldIndex(column))));
    }
    expectTable(
        "what you make of each text",
        expected.compare(rows),
        whyByKind.entrySet().stream()
            .sorted(comparing(cause -> cause.getKey().equals("PLAIN") ? 0 : 1))
            .map(cause -> why(found -> isWrongFor(cause.getKey(), found, kinds), cause.getValue()))
            .toArray(RowsWhy[]::new));
  }

  /** A mistake on plain rows shows on other kinds too, so any changed plain row is its evidence. */
  private static boolean isWrongFor(String kind, TableComparison found, Map<String, String> kinds) {
    return found.changed().stream()
        .limit(kind.equals("PLAIN") ? Long.MAX_VALUE : 1)
        .anyMatch(row -> kind.equals(kinds.get(row.found().get(0))));
  }

  private static void expectExamples(
      String method, UnaryOperator<Column> convert, SparkSession spark, TextExample... examples) {
    Dataset<Row> texts =
        Frames.of(
            spark,
            Frames.allText(List.of("text")),
            Stream.of(examples).map(example -> List.of(example.text())).toList());
    List<List<String>> found = Frames.rows(texts.select(convert.apply(col("text")).as("value")));
    for (int i = 0; i < examples.length; i++) {
      TextExample example = examples[i];
      String value = found.get(i).get(0);
      expect(
          method + " for the text " + example.text(),
          example.value(),
          value,
          why(!value.equals(example.value()), example.why()));
    }
  }

  /** Each invoice's id, and its {@code column} as "text", in the file's order. */
  private static Dataset<Row> text(
      String column, Delivery<InvoiceKey> delivery, SparkSession spark) {
    return Partner.read(spark, delivery, TEXT, "FAILFAST")
        .select(col("invoice_id"), col(column).as("text"));
  }
}
