package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectEach;
import static lab.harness.Checks.expectRows;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.NotesKey;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex14QuotesTest {
  private static final List<String> COLUMNS = List.of("order_id", "customer", "product", "note");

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
  void anOrderIsOneRow(Delivery<NotesKey> delivery, SparkSession spark) throws IOException {
    expectOrders(delivery, Ex14Quotes.readLineBreaks(spark, delivery.path()));
    note(
        "%s: %,d lines hold %,d orders",
        delivery, delivery.lines().size(), delivery.key().rows().size());
  }

  @Task(
      number = 3,
      title = "the quote that never closed",
      on = {"notes/unclosed", "notes/unclosed-2"})
  void onlyTheGreedyNotesAreFound(Delivery<NotesKey> delivery, SparkSession spark) {
    NotesKey key = delivery.key();
    List<String> found = Frames.ids(failFast(spark, delivery).where(Ex14Quotes.hasSwallowedRows()));
    expect(
        "orders whose note has swallowed rows",
        key.ids("UNCLOSED"),
        found,
        why(
            found.containsAll(key.ids("LINE_BREAK")),
            "An address on three lines is an honest note. A line break alone proves nothing."),
        why(
            found.containsAll(key.ids("MENTIONS_AN_ORDER")),
            "Some customers name an earlier order. A swallowed row starts a line of the note."),
        why(
            found.containsAll(key.ids("LONG_NOTE")),
            "A note can be long and honest. What counts is how its lines start."),
        why(
            found.isEmpty(),
            "Nothing matched. In a regular expression, ^ is the start of the whole note, not of each line."));
  }

  @Task(
      number = 4,
      title = "the orders that it swallowed",
      on = {"notes/unclosed", "notes/unclosed-2"})
  void everySwallowedOrderIsNamed(Delivery<NotesKey> delivery, SparkSession spark) {
    NotesKey key = delivery.key();
    Dataset<Row> orders = failFast(spark, delivery);
    Dataset<Row> swallowed = Ex14Quotes.swallowed(orders);
    expect(
        "columns",
        List.of("order_id string"),
        Frames.types(swallowed.schema()),
        why(
            swallowed.schema().simpleString().contains("array"),
            "That is a list of ids in each row. The task asks for a row for each id."));
    List<String> expected = key.ids("SWALLOWED", "SWALLOWED_LAST");
    List<String> found = Frames.ids(swallowed);
    expectEach(
        "swallowed orders",
        expected,
        found,
        why(
            found.equals(key.ids("UNCLOSED")),
            "Those orders did the swallowing. The lost ones are inside their notes."),
        why(
            found.size() == key.ids("UNCLOSED").size(),
            "That is one order for each stray quote, but each has swallowed several."),
        why(
            found.size() > expected.size() && found.containsAll(expected),
            "Some of these come from honest notes, which have lost nothing."));
    note(
        "%s: FAILFAST passes %,d rows of %,d orders",
        delivery, Frames.parsedRows(orders), key.rows().size());
  }

  private static void expectOrders(Delivery<NotesKey> delivery, Dataset<Row> orders) {
    List<List<String>> expected = delivery.key().values();
    List<List<String>> found = Frames.rows(orders, COLUMNS);
    expectRows(
        COLUMNS,
        expected,
        found,
        why(
            found.size() > expected.size(),
            "Each line of a note has become a row. Spark cut the file into lines before it looked at any quote."),
        why(
            found.toString().contains("\"\""),
            "The quotes are still doubled. Spark takes only a backslash to mean that the next quote is text."),
        why(
            !found.toString().contains("\""),
            "Every quote is gone, even those that belong to the text."));
  }

  private static Dataset<Row> failFast(SparkSession spark, Delivery<NotesKey> delivery) {
    return spark
        .read()
        .options(Map.of("header", "true", "mode", "FAILFAST", "escape", "\"", "multiLine", "true"))
        .schema(Frames.allText(COLUMNS))
        .csv(delivery.path());
  }
}
