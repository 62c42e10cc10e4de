package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectColumns;
import static lab.harness.Checks.expectSchema;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lab.harness.Exercise;
import lab.harness.ExpectedTable;
import lab.harness.Frames;
import lab.harness.TableComparison;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.NotesKey;
import lab.harness.text.Printable;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex14QuotesTest {
  private static final StructType SCHEMA =
      Frames.allText(List.of("order_id", "customer", "product", "note"));
  private static final StructType IDS = Frames.allText(List.of("order_id"));

  /** A note in which {@code ID} stands for an order's id, and why it has swallowed nothing. */
  private record HonestNote(String text, String why) {}

  private static final List<HonestNote> HONEST_NOTES =
      List.of(
          new HonestNote(
              "Ring twice\nID was late",
              "A line of this note starts with an order's id, but no comma follows it. So it is not a row of the file."),
          new HonestNote(
              "ID, again please\nRing twice",
              "The id is on the note's first line. A swallowed row can only be on a later line."),
          new HonestNote(
              "Ring twice\nSame as ID, but blue",
              "The id is in the middle of a line. A swallowed row starts its line."),
          new HonestNote(
              "Door code\nID7, then left",
              "That is not an order's id. An id has exactly six digits."),
          new HonestNote(
              "Door code\no12345, then left",
              "That is not an order's id. An id has exactly six digits."),
          new HonestNote(
              "Door code\nx123456, then left",
              "That is not an order's id. An id starts with an o."),
          new HonestNote(
              "Deliver by\noption, any",
              "That is not an order's id. An id has six digits after the o."));

  @Task(
      number = 1,
      title = "doubled quotes",
      on = {"notes/quotes", "notes/quotes-2"})
  void aDoubledQuoteIsOneQuote(Delivery<NotesKey> delivery, SparkSession spark) {
    expectOrders(delivery, Ex14Quotes.readQuotes(spark, delivery.path()));
  }

  @Task(
      number = 2,
      title = "line breaks in quotes",
      on = {"notes/breaks", "notes/breaks-2"})
  void anOrderIsOneRow(Delivery<NotesKey> delivery, SparkSession spark) {
    expectOrders(delivery, Ex14Quotes.readLineBreaks(spark, delivery.path()));
    note(
        "%s: %,d lines hold %,d orders",
        delivery, delivery.key().totals().lines(), delivery.key().totals().rows());
  }

  @Task(number = 3, title = "the quote that never closed", on = "notes/unclosed-2")
  void onlyNotesWithSwallowedRowsAreFound(Delivery<NotesKey> delivery, SparkSession spark) {
    NotesKey key = delivery.key();
    Column rule = Ex14Quotes.hasSwallowedRows();
    expectTable(
        "the orders whose note has swallowed rows",
        ids(key, "UNCLOSED"),
        failFast(spark, delivery).where(rule),
        why(
            rows -> includes(rows, key, "PLAIN"),
            "Even notes of one line match, so the rule is true for too much."),
        why(
            rows -> includes(rows, key, "LINE_BREAK"),
            "An address on three lines is a valid note. A line break alone proves nothing."),
        why(
            rows -> includes(rows, key, "MENTIONS_AN_ORDER"),
            "Some customers name an earlier order in their note. A swallowed row is different: its id starts a line."),
        why(
            rows -> includes(rows, key, "LONG_NOTE"),
            "A long note can be valid too. What counts is how its lines start."),
        why(
            rows -> rows.count() == 0,
            "Nothing matched. If your regular expression has ^, note that it means the start of the whole note, not of each line."));
    List<List<String>> matches = Frames.rows(honestOrders(key, spark).where(rule));
    for (HonestNote note : HONEST_NOTES) {
      boolean matched = matches.contains(order(note, key));
      expect(
          "your rule for the note " + Printable.text(text(note, key)),
          false,
          matched,
          why(matched, note.why()));
    }
  }

  @Task(number = 4, title = "the orders that it swallowed", on = "notes/unclosed")
  void allOrdersInOneNoteAreNamed(Delivery<NotesKey> delivery, SparkSession spark) {
    NotesKey key = delivery.key();
    expectSwallowed("the swallowed orders", key, failFast(spark, delivery));
    note(
        "%s: FAILFAST passes %,d rows of %,d orders",
        delivery, key.totals().parsed(), key.totals().rows());
  }

  @Task(number = 4, title = "the orders that it swallowed", on = "notes/unclosed-2")
  void honestNotesGiveNoId(Delivery<NotesKey> delivery, SparkSession spark) {
    NotesKey key = delivery.key();

    expectSwallowed(
        "the swallowed orders, after the test has added some valid notes",
        key,
        failFast(spark, delivery).union(honestOrders(key, spark)));
  }

  private static void expectSwallowed(String checked, NotesKey key, Dataset<Row> orders) {
    Dataset<Row> found = Ex14Quotes.swallowed(orders);
    expectSchema(
        IDS,
        found.schema(),
        why(
            found.schema().simpleString().contains("array"),
            "That is a list of ids in each row. The task asks for a row for each id."));
    expectTable(
        checked,
        ids(key, "SWALLOWED", "SWALLOWED_LAST"),
        found,
        why(
            rows -> rows.hasIdsOf(ids(key, "UNCLOSED")),
            "Those are the orders with the stray quote. The swallowed orders are inside their notes."),
        why(
            rows -> rows.extra().isEmpty() && rows.count() == key.ids("UNCLOSED").size(),
            "That is one order for each stray quote, but one note can have swallowed several."),
        why(
            rows -> rows.missing().isEmpty(),
            "The extra rows do not come from swallowed orders. A swallowed order is a later line of a note that starts with an o, six digits and a comma."));
  }

  private static void expectOrders(Delivery<NotesKey> delivery, Dataset<Row> orders) {
    expectColumns(
        List.of(SCHEMA.fieldNames()),
        orders,
        why(
            Frames.has(orders, "_c0"),
            "Spark reads the header as data, so the columns have no names."));
    expectTable(
        "the rows",
        ExpectedTable.of(SCHEMA, delivery.key(), row -> true),
        orders,
        why(
            rows -> rows.extra().stream().anyMatch(row -> !row.values().get(0).startsWith("o")),
            "Each line of a note has become a row. Spark cut the file into lines before it looked at any quote."),
        why(
            rows -> rows.firstChange(row -> row.found().toString().contains("\"\"")),
            "The quotes are still doubled. By default Spark expects a backslash before a quote inside a field, not a second quote."),
        why(
            rows -> !rows.changed().isEmpty() && !rows.rows().toString().contains("\""),
            "Every quote is gone, even those that belong to the text."));
  }

  private static ExpectedTable ids(NotesKey key, String... kinds) {
    return ExpectedTable.of(IDS, key, row -> List.of(kinds).contains(row.kind()));
  }

  private static boolean includes(TableComparison rows, NotesKey key, String kind) {
    return key.ids(kind).stream().allMatch(id -> rows.rows().contains(List.of(id)));
  }

  private static String text(HonestNote note, NotesKey key) {
    return note.text().replace("ID", key.rows().get(0).id().replaceFirst("o.", "o1"));
  }

  private static Dataset<Row> honestOrders(NotesKey key, SparkSession spark) {
    return Frames.of(spark, SCHEMA, HONEST_NOTES.stream().map(note -> order(note, key)).toList());
  }

  private static List<String> order(HonestNote note, NotesKey key) {
    List<String> values = new ArrayList<>(key.rows().get(1).values());
    values.set(SCHEMA.fieldIndex("note"), text(note, key));
    return values;
  }

  private static Dataset<Row> failFast(SparkSession spark, Delivery<NotesKey> delivery) {
    return spark
        .read()
        .options(Map.of("header", "true", "mode", "FAILFAST", "escape", "\"", "multiLine", "true"))
        .schema(SCHEMA)
        .csv(delivery.path());
  }
}
