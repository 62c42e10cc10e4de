package lab;

import static java.util.Comparator.comparing;
import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectEach;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.RetailKey;
import lab.harness.data.RetailKey.Order;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex01FirstReadTest {
  @Task(
      number = 1,
      title = "read with no options",
      on = {"retail/orders", "retail/orders-2"})
  void theHeaderIsJustAnotherRow(Delivery<RetailKey> file, SparkSession spark) {
    Dataset<Row> found = Ex01FirstRead.withoutHeader(spark, file.path());
    List<String> columns = Frames.columns(found);
    expect(
        "columns",
        IntStream.range(0, file.key().header().size()).mapToObj(i -> "_c" + i).toList(),
        columns,
        why(
            columns.equals(file.key().header()),
            "These names come from the file's first line, so an option is set. That is task 2."),
        why(
            columns.equals(List.of("value")),
            "One column called value is what the text reader gives. It splits no line into fields."));
    List<List<String>> lines = new ArrayList<>(file.key().rows());
    lines.add(0, file.key().header());
    expectEach("rows", lines, Frames.rows(found));
    note("%s with no options: %d rows", file, lines.size());
  }

  @Task(
      number = 2,
      title = "read with a header",
      on = {"retail/orders", "retail/orders-2"})
  void theHeaderNamesStringColumns(Delivery<RetailKey> file, SparkSession spark) {
    Dataset<Row> found = Ex01FirstRead.withHeader(spark, file.path());
    expect(
        "columns",
        file.key().header(),
        Frames.columns(found),
        why(
            Frames.has(found, "_c0"),
            "_c0 is Spark's name for a column with no name, so it still takes the first line for data. A mistyped option is ignored without a word."));
    for (String column : found.columns()) {
      expect(
          "the type of " + column,
          "string",
          Frames.type(found, column),
          why(true, "A header gives names, not types. Guessing types is exercise 02."));
    }
    List<List<String>> rows = Frames.rows(found);
    expectEach(
        "rows",
        file.key().rows(),
        rows,
        why(rows.contains(file.key().header()), "The header line is still among the rows."));
    note("%s with a header: %d rows", file, rows.size());
  }

  @Task(
      number = 3,
      title = "order rows for display",
      on = {"retail/orders", "retail/orders-2"})
  void rowsComeNewestFirst(Delivery<RetailKey> file, SparkSession spark) {
    List<Order> jumbled = new ArrayList<>(file.key().orders());
    Collections.reverse(jumbled);
    Collections.rotate(jumbled, 1);
    Dataset<Row> found =
        Ex01FirstRead.forDisplay(
            spark.createDataFrame(
                jumbled.stream().map(order -> RowFactory.create(order.values().toArray())).toList(),
                Frames.allText(file.key().header())));
    expect(
        "columns",
        List.of("order_id", "order_status", "order_date"),
        Frames.columns(found),
        why(
            found.columns().length > 3,
            "A Dataset never changes. select() returns a new one, with fewer columns."));
    List<Order> sorted =
        jumbled.stream()
            .sorted(comparing(Order::date).reversed().thenComparing(Order::orderId))
            .toList();
    List<List<String>> rows = Frames.rows(found);
    List<String> ids = rows.stream().map(row -> row.get(0)).toList();
    List<String> dates = rows.stream().map(row -> row.get(2)).toList();
    expect(
        "order_id from top to bottom",
        sorted.stream().map(Order::orderId).toList(),
        ids,
        why(
            ids.equals(jumbled.stream().map(Order::orderId).toList()),
            "The rows are as they came. orderBy() returns a new Dataset, and leaves the old one as it was."),
        why(
            dates.equals(dates.stream().sorted().toList()),
            "The oldest day is first. Sorting goes upward unless a column says otherwise, and a second orderBy() replaces the first."),
        why(
            dates.equals(sorted.stream().map(Order::date).toList()),
            "The days are right. Rows of the same day come in any order until a second column settles it."));
  }
}
