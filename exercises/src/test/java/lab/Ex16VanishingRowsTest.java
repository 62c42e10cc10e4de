package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectRows;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Task;
import lab.harness.data.CustomerKey;
import lab.harness.data.CustomerKey.Arrival;
import lab.harness.data.Delivery;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex16VanishingRowsTest {
  private static final List<String> COLUMNS = List.of("customer_id", "name", "city");

  @Task(
      number = 1,
      title = "lines against rows",
      on = {"customers/list", "customers/list-2"})
  void aLostRowDoesNotAddUp(Delivery<CustomerKey> delivery, SparkSession spark) {
    CustomerKey key = delivery.key();
    long lines = key.totals().lines();
    long blank = lines - 1 - key.totals().rows();
    // This load has a leak of its own, which an honest balance must show.
    long lost = key.ids("ALL_EMPTY").size();
    Dataset<Row> customers = read(spark, delivery.path()).na().drop("all");
    Ex16VanishingRows.Balance found = Ex16VanishingRows.balance(customers, delivery.path());
    expect(
        "lines",
        lines,
        found.lines(),
        why(found.lines() == lines - 1, "The header is a line too."),
        why(
            found.lines() < lines,
            "csv() drops blank lines before any mode sees them, so it cannot count them."));
    expect(
        "blank lines",
        blank,
        found.blank(),
        why(
            found.blank() == blank + lost,
            "That is every line that did not become a row. This load has also lost lines that are not blank, and a figure worked out from the others hides them."),
        why(found.blank() < blank, "Spark also drops a line that holds only spaces."));
    expect(
        "rows",
        key.totals().rows() - lost,
        found.rows(),
        why(true, "The rows to count are those in `customers`, whatever the file has."));
    note("%s: %s, so %,d went missing", delivery, found, found.missing());
  }

  @Task(
      number = 2,
      title = "files that Spark skips",
      on = {"customers/list", "customers/list-2"})
  void someNamesAreHidden(Delivery<CustomerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    Path inbox = Files.createDirectory(scratch.resolve("inbox"));
    Set<String> expected = new TreeSet<>();
    for (Arrival file : delivery.key().inbox()) {
      Files.copy(delivery.file(), inbox.resolve(file.name()));
      if (file.skipped()) {
        expected.add(file.name());
      }
    }
    Set<String> found =
        new TreeSet<>(Ex16VanishingRows.skippedFiles(read(spark, inbox.toString()), inbox));
    expect(
        "skipped files",
        expected,
        found,
        why(
            found.size() == delivery.key().inbox().size(),
            "That is every file. Spark gives whole URIs, which never equal a name or a path."),
        why(
            expected.containsAll(found),
            "Spark skips more names than that. It can tell you which files it took."),
        why(
            found.stream().anyMatch(name -> name.endsWith(".part")),
            "Spark reads a file whether or not its name ends in .csv."));
    note("Spark skips %s", String.join(", ", found));
  }

  @Task(
      number = 3,
      title = "bytes that are not UTF-8",
      on = {"customers/list", "customers/list-2"})
  void onlyTheBytesTell(Delivery<CustomerKey> delivery, SparkSession spark) {
    CustomerKey key = delivery.key();
    List<String> found =
        Frames.rows(Ex16VanishingRows.undecodable(spark, delivery.path()), List.of("value"))
            .stream()
            .map(row -> row.get(0).split(",", -1)[0])
            .sorted()
            .toList();
    expect(
        "customers on those lines",
        key.ids("LATIN_1"),
        found,
        why(
            found.isEmpty(),
            "The CSV reader has already put U+FFFD for each bad byte, and that is valid UTF-8."),
        why(
            found.stream().anyMatch(key.ids("PLAIN")::contains),
            "Japanese, Korean and German letters are good UTF-8, though they are not ASCII."),
        why(
            found.containsAll(key.ids("DAMAGED_EARLIER")),
            "U+FFFD is a letter like any other, and some names came with it. Only the bytes tell."));
  }

  @Task(
      number = 4,
      title = "a list in Shift_JIS",
      on = {"customers/tokyo", "customers/tokyo-2"})
  void everyNameArrives(Delivery<CustomerKey> delivery, SparkSession spark) {
    List<List<String>> found =
        Frames.rows(Ex16VanishingRows.readShiftJis(spark, delivery.path()), COLUMNS);
    expectRows(
        COLUMNS,
        delivery.key().values(),
        found,
        why(
            found.size() == delivery.key().rows().size(),
            "The bytes were decoded as UTF-8, or as something else that they are not. No mode minds that."));
  }

  private static Dataset<Row> read(SparkSession spark, String path) {
    return spark.read().option("header", true).schema(Frames.allText(COLUMNS)).csv(path);
  }
}
