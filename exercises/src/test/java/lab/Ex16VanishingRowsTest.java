package lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectColumns;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import lab.harness.Exercise;
import lab.harness.ExpectedTable;
import lab.harness.Frames;
import lab.harness.TableComparison;
import lab.harness.Task;
import lab.harness.data.CustomerKey;
import lab.harness.data.CustomerKey.Arrival;
import lab.harness.data.Delivery;
import lab.harness.data.Listing.Entry;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex16VanishingRowsTest {
  private static final StructType SCHEMA = Frames.allText(List.of("customer_id", "name", "city"));
  private static final StructType LINES = Frames.allText(List.of("value"));

  @Task(
      number = 1,
      title = "lines against rows",
      on = {"customers/list", "customers/list-2"})
  void aLostRowDoesNotAddUp(Delivery<CustomerKey> delivery, SparkSession spark) throws IOException {
    CustomerKey key = delivery.key();
    long lines = key.totals().lines();
    long blank = lines - 1 - key.totals().rows();
    // This load loses the rows whose fields are all empty, which the balance must show.
    long lost = key.ids("ALL_EMPTY").size();
    Dataset<Row> customers = read(spark, delivery.path()).na().drop("all");
    Ex16VanishingRows.Balance found = Ex16VanishingRows.balance(customers, delivery.path());
    expect(
        "lines",
        lines,
        found.lines(),
        why(found.lines() == lines - 1, "That is one too few. The header is a line too."),
        why(
            found.lines() == lines - blank || found.lines() == lines - blank - 1,
            "The blank lines are missing. csv() drops them before any mode sees them, so it cannot count them."));
    expect(
        "blank lines",
        blank,
        found.blank(),
        why(
            found.blank() == blank + lost,
            "That is every line that did not become a row. But this load has also lost lines that are not blank. Count the blank lines themselves, or you hide that loss."),
        why(
            found.blank() == lines(delivery).stream().filter(String::isEmpty).count(),
            "That is only the empty lines. Spark also drops a line that holds only spaces."));
    expect(
        "rows",
        key.totals().rows() - lost,
        found.rows(),
        why(
            found.rows() == key.totals().rows(),
            "That is the number of rows in the file. Count the rows in `customers`, which has lost some."));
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
            "That is every file. Spark names its files by URIs, such as file:///inbox/a.csv, and a URI never equals a file's name or path."),
        why(
            !found.isEmpty() && expected.containsAll(found),
            "Spark skips more names than that. Do not copy its rule: it can tell you which files it reads."),
        why(
            found.stream().anyMatch(name -> name.endsWith(".part")),
            "Spark reads a file whether or not its name ends in .csv."));
    note("Spark skips %s", String.join(", ", found));
  }

  @Task(number = 3, title = "bytes that are not UTF-8", on = "customers/list")
  void onlyTheBytesTell(Delivery<CustomerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    CustomerKey key = delivery.key();
    List<String> lines = lines(delivery);
    // The copy has every line twice, so an answer must read `path` and keep repeated lines.
    Path twice = Files.copy(delivery.file(), scratch.resolve("list-twice.csv"));
    Files.write(twice, Files.readAllBytes(delivery.file()), StandardOpenOption.APPEND);
    ExpectedTable expected = new ExpectedTable(LINES);
    for (Entry row : key.rows()) {
      String line = lines.get(row.line() - 1);
      expected.leaveOut(row.line(), line);
      if (row.kind().equals("LATIN_1")) {
        expected.add(row.line(), List.of(line));
        expected.add(row.line(), List.of(line));
      }
    }
    Dataset<Row> found = Ex16VanishingRows.undecodable(spark, twice.toString());
    expectColumns(List.of("value"), found);
    expectTable(
        "the lines, in a copy of the file that has each line twice",
        expected,
        found,
        why(
            rows -> rows.count() == 0,
            "No line matched. If you read with csv(), it has already replaced each bad byte by the character U+FFFD, and that is valid UTF-8."),
        why(
            rows -> hasExtra(rows, key, "PLAIN"),
            "Japanese, Korean and German letters are good UTF-8, though they are not ASCII."),
        why(
            rows -> hasExtra(rows, key, "DAMAGED_EARLIER"),
            "The extra lines are valid UTF-8. Their names already had the replacement character U+FFFD when they came. Test the bytes, not the characters."));
  }

  @Task(
      number = 4,
      title = "a list in Shift_JIS",
      on = {"customers/tokyo", "customers/tokyo-2"})
  void everyNameArrives(Delivery<CustomerKey> delivery, SparkSession spark) {
    Dataset<Row> found = Ex16VanishingRows.readShiftJis(spark, delivery.path());
    expectColumns(
        List.of(SCHEMA.fieldNames()),
        found,
        why(
            Frames.has(found, "_c0"),
            "Spark reads the header as data, so the columns have no names."));
    expectTable(
        "the rows",
        ExpectedTable.of(SCHEMA, delivery.key(), row -> true),
        found,
        why(
            rows -> rows.changedOnly("name", "city"),
            "The bytes were decoded as UTF-8, or in some other encoding than Shift_JIS. Spark reports no error for that, in any mode."));
  }

  private static boolean hasExtra(TableComparison rows, CustomerKey key, String kind) {
    return rows.extra().stream()
        .anyMatch(row -> key.ids(kind).contains(row.values().get(0).split(",", -1)[0]));
  }

  /** The lines as Spark shows them, with U+FFFD for each byte that is not UTF-8. */
  private static List<String> lines(Delivery<CustomerKey> delivery) throws IOException {
    return new String(Files.readAllBytes(delivery.file()), UTF_8).lines().toList();
  }

  private static Dataset<Row> read(SparkSession spark, String path) {
    return spark.read().option("header", true).schema(SCHEMA).csv(path);
  }
}
