package lab;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectColumns;
import static lab.harness.Checks.expectSchema;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import lab.harness.Exercise;
import lab.harness.ExpectedTable;
import lab.harness.Frames;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.RetailKey;
import lab.harness.data.RetailKey.Order;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex01FirstReadTest {
  @Task(
      number = 1,
      title = "read with no options",
      on = {"retail/orders", "retail/orders-2"})
  void theHeaderIsJustAnotherRow(Delivery<RetailKey> file, SparkSession spark) {
    Dataset<Row> found = Ex01FirstRead.withoutHeader(spark, file.path());
    List<String> header = file.key().header();
    List<String> numbered = IntStream.range(0, header.size()).mapToObj(i -> "_c" + i).toList();
    expectColumns(
        numbered,
        found,
        why(
            Frames.columns(found).equals(header),
            "These names come from the file's first line, so you have set the header option. That is task 2."),
        why(
            Frames.columns(found).equals(List.of("value")),
            "One column called value is what the text reader gives. It does not split a line into fields, as the CSV reader does."));
    ExpectedTable lines = ExpectedTable.of(Frames.allText(numbered), file.key());
    lines.add(1, header);
    expectTable("the rows", lines, found);
    note("%s with no options: %d rows", file, lines.count());
  }

  @Task(
      number = 2,
      title = "read with a header",
      on = {"retail/orders", "retail/orders-2"})
  void theHeaderNamesStringColumns(Delivery<RetailKey> file, SparkSession spark) {
    Dataset<Row> found = Ex01FirstRead.withHeader(spark, file.path());
    StructType allText = Frames.allText(file.key().header());
    expectSchema(
        allText,
        found.schema(),
        why(
            Frames.has(found, "_c0"),
            "_c0 is what Spark calls a column that has no name, so it still reads the first line as data. Check your spelling: Spark ignores an option that it does not know."),
        why(
            Frames.columns(found).equals(file.key().header()),
            "A header gives names, not types, so every column stays a string here. Letting Spark guess the types is exercise 02."));
    expectTable("the rows", ExpectedTable.of(allText, file.key()), found);
    note("%s with a header: %d rows", file, file.key().orders().size());
  }

  @Task(number = 3, title = "order rows for display", on = "retail/orders-2")
  void rowsComeNewestFirst(Delivery<RetailKey> file, SparkSession spark) {
    List<Order> jumbled = new ArrayList<>(file.key().orders());
    jumbled.add(jumbled.get(1));
    Collections.reverse(jumbled);
    Collections.rotate(jumbled, 2);
    Dataset<Row> found =
        Ex01FirstRead.forDisplay(
            Frames.of(
                spark,
                Frames.allText(file.key().header()),
                jumbled.stream().map(Order::values).toList()));
    List<String> columns = List.of("order_id", "order_status", "order_date");
    expectColumns(
        columns,
        found,
        why(
            Frames.columns(found).equals(file.key().header()),
            "All the columns are still there. select() does not change a Dataset. It returns a new one, and you must return that."));
    ExpectedTable expected = new ExpectedTable(Frames.allText(columns));
    for (Order order : jumbled) {
      expected.add(
          file.key().orders().indexOf(order) + 2,
          List.of(order.orderId(), order.status(), order.date()));
    }
    List<List<String>> rows = Frames.rows(found);
    expectTable("the rows", expected.compare(rows));

    List<Order> sorted =
        jumbled.stream()
            .sorted(comparing(Order::date).reversed().thenComparing(Order::orderId))
            .toList();
    List<String> ids = rows.stream().map(row -> row.get(0)).toList();
    List<String> dates = rows.stream().map(row -> row.get(2)).toList();
    expect(
        "order_id from top to bottom",
        sorted.stream().map(Order::orderId).collect(joining(", ")),
        String.join(", ", ids),
        why(
            ids.equals(jumbled.stream().map(Order::orderId).toList()),
            "The rows are still in the order that they came in. orderBy() does not change a Dataset. It returns a new one, and you must return that."),
        why(
            dates.equals(dates.stream().sorted().toList()),
            "The oldest day is first. Spark sorts from low to high unless you tell it otherwise, and a second orderBy() replaces the first."),
        why(
            dates.equals(sorted.stream().map(Order::date).toList()),
            "The days are right. Within one day the rows must be sorted by a second column: order_id, lowest first."));
  }
}
