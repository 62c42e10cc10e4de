package lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static lab.harness.Checks.expect;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lab.harness.Checks.Why;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.Listing.Entry;
import lab.harness.data.MarketKey;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

@Exercise
class Ex20CapstoneTest {
  private static final StructType CLEAN =
      StructType.fromDDL(
          "line BIGINT, order_id STRING, customer STRING, postcode STRING, product STRING, qty INT, price DECIMAL(10,2), ordered_at TIMESTAMP");
  private static final StructType QUARANTINE =
      StructType.fromDDL("line BIGINT, raw STRING, reason STRING");
  private static final String YESTERDAY = "_yesterday";

  /** What a job has overlooked if it gets a row of this kind wrong. */
  private static final Map<String, String> WHY =
      Map.ofEntries(
          Map.entry(
              "QUOTED",
              "This line has a separator and a doubled quote inside quotes (section 14)."),
          Map.entry("LEADING_ZERO", "A postcode is text, and may start with a zero (section 15)."),
          Map.entry("GROUPED_PRICE", "A price of a thousand or more has a dot in it."),
          Map.entry(
              "LAST_MINUTE", "The delivery day's last minute is not in the future (section 11)."),
          Map.entry(
              "RESENT", "The earlier line with this id was rejected, so this one is no duplicate."),
          Map.entry(
              "LATIN_1",
              "The bytes of this line are not UTF-8, and no mode minds that (section 16)."),
          Map.entry("SHORT", "A missing field is null, but the line's width comes first."),
          Map.entry("LONG", "A line with a field too many is wrong, even if that field is empty."),
          Map.entry(
              "WORD_QUANTITY",
              "A line with a bad value is corrupt to Spark, but its width is right."),
          Map.entry("EMPTY_TEXT", "An empty field parses as null, and the contract allows none."),
          Map.entry(
              "DOT_PRICE",
              "This price is not spelled as agreed, though a lenient parse finds a number in it (section 15)."),
          Map.entry(
              "NEGATIVE_AND_NO_TIME",
              "This line has two faults, and the one that is higher on the list names it."),
          Map.entry("EMPTY_QUANTITY", "A comparison with null is never true (section 11)."),
          Map.entry("FUTURE", "Midnight belongs to the next day."),
          Map.entry(
              "DUPLICATE",
              "An earlier clean line has this id. The repeat belongs in the quarantine."));

  @Task(
      number = 1,
      title = "the whole job",
      on = {"market/sample", "market/unseen/night-1", "market/unseen/night-2"})
  void everyLineEndsWhereTheContractSays(
      Delivery<MarketKey> delivery, SparkSession spark, Path scratch) throws IOException {
    MarketKey key = delivery.key();
    Optional<IllegalStateException> refusal = run(delivery, spark, scratch);
    expect(
        "the delivery is refused",
        "no",
        refusal.map(thrown -> "yes: " + thrown.getMessage()).orElse("no"),
        why(
            true,
            "No more than a quarter of its rows break the contract. Either the limit is off, or good rows are rejected: show() some before you throw."));
    Map<String, List<String>> clean = table(spark, scratch, "clean", CLEAN);
    Map<String, List<String>> quarantine = table(spark, scratch, "quarantine", QUARANTINE);
    List<String> lines = new String(Files.readAllBytes(delivery.file()), UTF_8).lines().toList();
    expectLineNumbers(key, clean, quarantine);
    for (Entry row : key.rows()) {
      String line = Integer.toString(row.line());
      String raw = lines.get(row.line() - 1);
      Why why = why(WHY.containsKey(row.kind()), WHY.getOrDefault(row.kind(), ""));
      expect(
          "line " + line + ": " + raw,
          key.reasons().getOrDefault(row.kind(), "clean"),
          outcome(clean.get(line), quarantine.get(line)),
          why);
      if (key.isRejected(row)) {
        expect("raw of line " + line, raw, quarantine.get(line).get(1));
      } else {
        for (int i = 1; i < CLEAN.size(); i++) {
          expect(
              CLEAN.fieldNames()[i] + " of line " + line,
              row.values().get(i - 1),
              clean.get(line).get(i),
              why);
        }
      }
    }
    note("%s: %,d clean + %,d quarantined", delivery, clean.size(), quarantine.size());
  }

  @Task(number = 1, title = "the whole job", on = "market/unseen/night-3")
  void tooManyRejectsLeaveBothTablesAlone(
      Delivery<MarketKey> delivery, SparkSession spark, Path scratch) throws IOException {
    expect(
        "the delivery is refused",
        true,
        run(delivery, spark, scratch).isPresent(),
        why(
            true,
            "Just over a quarter of its rows are rejected. The header and blank lines are not rows."));
    for (String table : List.of("clean", "quarantine")) {
      expect(
          "yesterday's " + table + " table is still there",
          true,
          Files.exists(scratch.resolve(table).resolve(YESTERDAY)),
          why(true, "The job wrote before it decided (section 13)."));
    }
  }

  /** Runs the job over yesterday's tables. */
  private static Optional<IllegalStateException> run(
      Delivery<MarketKey> delivery, SparkSession spark, Path scratch) throws IOException {
    Path clean = Files.createDirectory(scratch.resolve("clean"));
    Path quarantine = Files.createDirectory(scratch.resolve("quarantine"));
    Files.createFile(clean.resolve(YESTERDAY));
    Files.createFile(quarantine.resolve(YESTERDAY));
    try {
      Ex20Capstone.run(
          spark,
          delivery.path(),
          delivery.key().delivered(),
          clean.toString(),
          quarantine.toString());
      return Optional.empty();
    } catch (IllegalStateException refusal) {
      return Optional.of(refusal);
    }
  }

  /** The table's rows by their line. */
  private static Map<String, List<String>> table(
      SparkSession spark, Path scratch, String name, StructType schema) {
    Path folder = scratch.resolve(name);
    expect(
        "yesterday's " + name + " table is replaced",
        true,
        Files.notExists(folder.resolve(YESTERDAY)),
        why(true, "The job wrote nothing there, or it appended."));
    Dataset<Row> table = spark.read().parquet(folder.toString());
    expect("columns of the " + name + " table", Frames.types(schema), Frames.types(table.schema()));
    Map<String, List<String>> byLine = new HashMap<>();
    for (List<String> row : Frames.rows(table)) {
      expect(
          "rows of the " + name + " table for line " + row.get(0),
          1,
          byLine.put(row.get(0), row) == null ? 1 : 2);
    }
    return byLine;
  }

  /** Wrong numbers would make every later message mislead, so they are checked first. */
  private static void expectLineNumbers(
      MarketKey key, Map<String, List<String>> clean, Map<String, List<String>> quarantine) {
    Map<String, String> ids =
        key.rows().stream().collect(toMap(row -> Integer.toString(row.line()), Entry::id));
    for (List<String> row :
        Stream.concat(clean.values().stream(), quarantine.values().stream()).toList()) {
      String id = row.get(1).split(";", -1)[0];
      expect(
          "the order on line " + row.get(0),
          ids.getOrDefault(row.get(0), "none"),
          id.isBlank() ? "a blank line" : id,
          why(id.isBlank() || id.equals("order_id"), "The header and blank lines are not rows."),
          why(true, "The header is line 1, and a blank line has a number too."));
    }
  }

  private static String outcome(@Nullable List<String> clean, @Nullable List<String> rejected) {
    if (rejected == null) {
      return clean == null ? "in neither table" : "clean";
    }
    return clean == null ? rejected.get(2) : "in both tables";
  }
}
