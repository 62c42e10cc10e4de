package lab;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static lab.harness.Checks.expectColumns;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import lab.harness.Checks.RowsWhy;
import lab.harness.Exercise;
import lab.harness.ExpectedTable;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.PartnerInput;
import lab.harness.PartnerLine;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex09FieldCountsTest {
  private static final int WIDTH = Partner.SCHEMA.size();
  private static final String REPEATS = ", for some lines of the file with repeats";

  @Task(number = 1, title = "a histogram of the raw lines", on = "partner/orders")
  void everyLineIsCountedByItsWidth(Delivery<PartnerKey> delivery, SparkSession spark) {
    expectWidths("", delivery.key().byWidth(), Ex09FieldCounts.widths(spark, delivery.path()));
  }

  @Task(number = 1, title = "a histogram of the raw lines", on = "partner/orders-2")
  void repeatedLinesAreCounted(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    List<PartnerLine> lines = PartnerInput.examples(delivery);
    expectWidths(
        REPEATS,
        byWidth(lines, line -> true),
        Ex09FieldCounts.widths(spark, PartnerInput.of(lines, scratch).path()));
  }

  @Task(number = 2, title = "a histogram of the corrupt rows", on = "partner/orders")
  void corruptRowsHaveWidthsToo(Delivery<PartnerKey> delivery, SparkSession spark) {
    expectCorrupt("", delivery.key().corruptByWidth(), Partner.flagged(spark, delivery));
  }

  @Task(number = 2, title = "a histogram of the corrupt rows", on = "partner/orders-2")
  void rowsOfTheRightWidthCanBeCorrupt(
      Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) throws IOException {
    List<PartnerLine> lines = PartnerInput.examples(delivery);
    expectCorrupt(
        REPEATS,
        byWidth(lines, PartnerLine::isCorrupt),
        PartnerInput.of(lines, scratch).flagged(spark));
  }

  @Task(
      number = 3,
      title = "hold the documentation against it",
      on = {"partner/orders", "partner/orders-2"})
  void noRowOfTheWrongWidthGoesUnflagged(Delivery<PartnerKey> delivery, SparkSession spark) {
    PartnerKey key = delivery.key();
    Map<Integer, Long> expected = new TreeMap<>(key.byWidth());
    key.corruptByWidth().forEach((fields, corrupt) -> expected.merge(fields, -corrupt, Long::sum));
    Dataset<Row> found =
        Ex09FieldCounts.unflagged(
            Frames.of(spark, schema("lines"), rows(key.byWidth())),
            Frames.of(spark, schema("corrupt"), rows(key.corruptByWidth())));
    expectHistogram(
        "unflagged lines by number of fields",
        "unflagged",
        expected,
        found,
        why(
            rows -> rows.count() == key.corruptByWidth().size() && !rows.missing().isEmpty(),
            "The width that has no corrupt row is missing. A plain join keeps only the values that both tables have."),
        why(
            rows -> rows.everyChange(row -> row.found().contains(Frames.NULL)),
            "A number minus null is null. After the join, a width with no corrupt row has null for its count."));
    note("%-22s fields   lines  unflagged", delivery);
    expected.forEach(
        (fields, lines) -> note("%29d %,7d %,10d", fields, key.byWidth().get(fields), lines));
  }

  private static void expectWidths(String input, Map<Integer, Long> expected, Dataset<Row> found) {
    List<String> withHeader = List.of("" + WIDTH, "" + (expected.getOrDefault(WIDTH, 0L) + 1));
    expectHistogram(
        "lines by number of fields" + input,
        "lines",
        expected,
        found,
        why(
            rows -> rows.everyChange(row -> row.found().equals(withHeader)),
            "One line too many has 7 fields. That is the header, which the task leaves out."),
        why(
            rows -> rows.count() == 1 && rows.extra().isEmpty(),
            "Every line has the same width, so you did not count the raw lines. The CSV reader fills up or cuts each row to fit the columns."),
        why(
            rows ->
                rows.extra().isEmpty()
                    && rows.changed().size() == 2
                    && rows.everyChange(
                        row -> List.of("" + WIDTH, "" + (WIDTH + 1)).contains(row.found().get(0))),
            "Some lines with 8 fields were counted as 7. A line that ends in a comma has an empty last field, and Java's String.split leaves it out."));
  }

  private static void expectCorrupt(
      String input, Map<Integer, Long> expected, Dataset<Row> flagged) {
    expectHistogram(
        "corrupt rows by number of fields" + input,
        "corrupt",
        expected,
        Ex09FieldCounts.corruptWidths(flagged),
        why(
            rows -> rows.extra().stream().anyMatch(row -> row.values().get(0).equals(Frames.NULL)),
            "The good rows are counted too. They have null as their width, because their _corrupt_record is null."),
        why(
            rows ->
                rows.missing().size() == 1
                    && rows.missing().get(0).values().get(0).equals("" + WIDTH),
            "A row with 7 fields can be corrupt too, if one of its values does not fit its type."));
  }

  private static void expectHistogram(
      String checked,
      String counts,
      Map<Integer, Long> expected,
      Dataset<Row> found,
      RowsWhy... whys) {
    if (!Frames.has(found, counts)) {
      expectColumns(
          List.of("fields", counts),
          found,
          why(
              Frames.has(found, "count"),
              "groupBy(...).count() calls its column \"count\". The task asks for another name."));
    }
    expectTable(checked, ExpectedTable.of(schema(counts), rows(expected)), found, whys);
  }

  private static Map<Integer, Long> byWidth(
      List<PartnerLine> lines, Predicate<PartnerLine> wanted) {
    return lines.stream()
        .filter(wanted)
        .collect(groupingBy(line -> line.fields().size(), counting()));
  }

  private static StructType schema(String counts) {
    return new StructType().add("fields", "int").add(counts, "long");
  }

  private static List<List<String>> rows(Map<Integer, Long> histogram) {
    return histogram.entrySet().stream()
        .map(bar -> List.of("" + bar.getKey(), "" + bar.getValue()))
        .toList();
  }
}
