package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex09FieldCountsTest {
  private static final int WIDTH = Partner.SCHEMA.size();

  @Task(
      number = 1,
      title = "a histogram of the raw lines",
      on = {"partner/orders", "partner/orders-2"})
  void everyLineIsCountedByItsWidth(Delivery<PartnerKey> delivery, SparkSession spark) {
    Map<Integer, Long> expected = delivery.key().byWidth();
    Map<Integer, Long> found = histogram(Ex09FieldCounts.widths(spark, delivery.path()), "lines");
    Map<Integer, Long> withHeader = new TreeMap<>(expected);
    withHeader.merge(WIDTH, 1L, Long::sum);
    expect(
        "lines by number of fields",
        expected,
        found,
        why(found.equals(withHeader), "One line too many has the right width: the header."),
        why(
            found.size() == 1,
            "Every line has the same width, so the lines were not raw. The CSV reader pads and cuts each row to fit."),
        why(
            found.getOrDefault(WIDTH + 1, 0L) < expected.getOrDefault(WIDTH + 1, 0L),
            "A line that ends in a comma has an empty last field. Java's String.split leaves it out."));
  }

  @Task(
      number = 2,
      title = "a histogram of the corrupt rows",
      on = {"partner/orders", "partner/orders-2"})
  void corruptRowsHaveWidthsToo(Delivery<PartnerKey> delivery, SparkSession spark) {
    Map<Integer, Long> expected = delivery.key().corruptByWidth();
    Map<Integer, Long> found =
        histogram(Ex09FieldCounts.corruptWidths(Partner.flagged(spark, delivery)), "corrupt");
    expect(
        "corrupt rows by number of fields",
        expected,
        found,
        why(
            found.containsKey(-1),
            "The rows that parse are in there too: their _corrupt_record is null."),
        why(
            expected.containsKey(WIDTH) && !found.containsKey(WIDTH),
            "A row of the right width can be corrupt too."));
  }

  @Task(
      number = 3,
      title = "hold the documentation against it",
      on = {"partner/orders", "partner/orders-2"})
  void noRowOfTheWrongWidthGoesUnflagged(Delivery<PartnerKey> delivery, SparkSession spark) {
    PartnerKey key = delivery.key();
    Map<Integer, Long> expected = new TreeMap<>(key.byWidth());
    key.corruptByWidth().forEach((fields, corrupt) -> expected.merge(fields, -corrupt, Long::sum));
    Map<Integer, Long> found =
        histogram(
            Ex09FieldCounts.unflagged(
                table(spark, key.byWidth(), "lines"),
                table(spark, key.corruptByWidth(), "corrupt")),
            "unflagged");
    expect(
        "unflagged lines by number of fields",
        expected,
        found,
        why(
            !found.containsKey(WIDTH),
            "A width is missing. A plain join keeps only what is on both sides."),
        why(
            found.containsValue(null),
            "A number minus null is null, and a width with no corrupt row has null for its count."));
    note("%-22s fields   lines  unflagged", delivery);
    found.forEach(
        (fields, lines) -> note("%29d %,7d %,10d", fields, key.byWidth().get(fields), lines));
  }

  /** A null width is entered as -1. */
  private static Map<Integer, Long> histogram(Dataset<Row> found, String counts) {
    expect(
        "columns",
        List.of("fields", counts),
        Frames.columns(found),
        why(Frames.has(found, "count"), "groupBy(...).count() calls its column \"count\"."));
    Map<Integer, Long> histogram = new TreeMap<>();
    for (Row row : found.collectAsList()) {
      histogram.put(
          row.get(0) instanceof Number fields ? fields.intValue() : -1,
          row.get(1) instanceof Number count ? Long.valueOf(count.longValue()) : null);
    }
    return histogram;
  }

  private static Dataset<Row> table(
      SparkSession spark, Map<Integer, Long> histogram, String counts) {
    return spark.createDataFrame(
        histogram.entrySet().stream()
            .map(bar -> RowFactory.create(bar.getKey(), bar.getValue()))
            .toList(),
        new StructType().add("fields", "int").add(counts, "long"));
  }
}
