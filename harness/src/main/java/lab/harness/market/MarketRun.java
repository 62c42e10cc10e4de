package lab.harness.market;

import static java.util.stream.Collectors.joining;
import static lab.harness.Checks.expect;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lab.harness.ExpectedTable;
import lab.harness.Frames;
import lab.harness.TableComparison;
import lab.harness.WrittenTable;
import lab.harness.data.MarketContract;
import lab.harness.data.MarketContract.RejectReason;
import lab.harness.verdict.RowDiff.DiffRow;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * What one run of the capstone's job left behind.
 *
 * @param refusal the message with which the job refused the delivery, or null if it did not
 * @param rows the rows of both tables, with the columns of {@link #columns}
 */
public record MarketRun(
    MarketInput input,
    @Nullable String refusal,
    boolean keptClean,
    boolean keptQuarantine,
    List<List<String>> rows) {
  private static final StructType QUARANTINE =
      StructType.fromDDL("line BIGINT, raw STRING, reason STRING");
  private static final String CLEAN = "clean";
  private static final String NOT_IN_THIS_TABLE = "";

  /** The student's method. */
  public interface CapstoneJob {
    void run(
        SparkSession spark, String path, LocalDate deliveryDate, String clean, String quarantine);
  }

  /**
   * Runs {@code job} over yesterday's tables. The quarantine is read only if a line belongs there.
   */
  public static MarketRun of(MarketInput input, CapstoneJob job, SparkSession spark, Path scratch)
      throws IOException {
    Path folder = Files.createTempDirectory(scratch, "night");
    WrittenTable clean = WrittenTable.fromYesterday(folder, "clean");
    WrittenTable quarantine = WrittenTable.fromYesterday(folder, "quarantine");
    String path = input.writeTo(folder.resolve("delivery.csv")).toString();
    try {
      job.run(spark, path, input.key().delivered(), clean.path(), quarantine.path());
    } catch (IllegalStateException refusal) {
      return new MarketRun(
          input,
          String.valueOf(refusal.getMessage()),
          clean.isUntouched(),
          quarantine.isUntouched(),
          List.of());
    }

    MarketContract contract = input.key().contract();
    List<List<String>> rows = new ArrayList<>();
    for (List<String> row : read(clean, cleanSchema(contract), spark)) {
      rows.add(cleanRow(row.get(0), row.subList(1, row.size())));
    }
    boolean hasRejects = input.lines().stream().anyMatch(line -> line.reason() != null);
    if (hasRejects
        || (quarantine.isFinished()
            && rows.size() < input.lines().stream().filter(MarketLine::isRow).count())) {
      for (List<String> row : read(quarantine, QUARANTINE, spark)) {
        rows.add(rejectedRow(row.get(0), row.get(2), row.get(1), contract));
      }
    }
    return new MarketRun(
        input, null, clean.hasYesterdaysFile(), quarantine.hasYesterdaysFile(), rows);
  }

  /** The id of the order that the job has given each line number. */
  public SortedMap<Integer, String> idsByLine() {
    SortedMap<Integer, String> ids = new TreeMap<>();
    for (List<String> row : rows) {
      String id = row.get(1).equals(CLEAN) ? row.get(2) : input.id(row.get(row.size() - 1));
      ids.put(number(row), id.equals(Frames.NULL) ? "" : id);
    }
    return ids;
  }

  /** Compares where each of the {@code judged} lines has ended up. */
  public TableComparison compareOutcomes(Predicate<MarketLine> judged) {
    return compare(judged, 2);
  }

  /** Compares all values in both tables, for the {@code judged} lines. */
  public TableComparison compareRows(Predicate<MarketLine> judged) {
    return compare(judged, columns(input.key().contract()).size());
  }

  private TableComparison compare(Predicate<MarketLine> judged, int width) {
    MarketContract contract = input.key().contract();
    ExpectedTable expected =
        new ExpectedTable(new StructType(Arrays.copyOf(columns(contract).fields(), width)));
    for (int number = 1; number <= input.lines().size(); number++) {
      MarketLine line = input.line(number);
      if (line.isRow() && judged.test(line)) {
        RejectReason reason = line.reason();
        List<String> row =
            reason == null
                ? cleanRow("" + number, line.values())
                : rejectedRow("" + number, reason.name(), line.text(), contract);
        expected.add(0, row.subList(0, width));
      }
    }
    return expected.compare(
        rows.stream()
            .filter(row -> judged.test(input.line(number(row))))
            .map(row -> row.subList(0, width))
            .toList());
  }

  /** Whether ordinary lines end up right. If not, what is special about a line explains nothing. */
  public boolean handlesPlainLines() {
    return compareRows(line -> line.kind().equals("PLAIN")).isEqual();
  }

  /** The lowest line number among the differences of a comparison. */
  public static OptionalInt firstWrongLine(TableComparison outcomes) {
    return Stream.concat(
            outcomes.changed().stream().map(row -> row.expected()),
            Stream.concat(outcomes.missing().stream(), outcomes.extra().stream())
                .map(DiffRow::values))
        .mapToInt(MarketRun::number)
        .min();
  }

  /** A line's outcome is "clean" or its reason. It has either the file's columns or raw. */
  private static StructType columns(MarketContract contract) {
    StructType columns = StructType.fromDDL("line BIGINT, outcome STRING");
    for (String column : contract.columns()) {
      columns = columns.add(column, contract.type(column));
    }
    return columns.add("raw", "string");
  }

  private static StructType cleanSchema(MarketContract contract) {
    return StructType.fromDDL(
        contract.columns().stream()
            .map(column -> column + " " + contract.type(column))
            .collect(joining(", ", "line BIGINT, ", "")));
  }

  private static List<String> cleanRow(String line, List<String> values) {
    List<String> row = new ArrayList<>(List.of(line, CLEAN));
    row.addAll(values);
    row.add(NOT_IN_THIS_TABLE);
    return row;
  }

  private static List<String> rejectedRow(
      String line, String reason, String raw, MarketContract contract) {
    List<String> row = new ArrayList<>(List.of(line, reason));
    row.addAll(Collections.nCopies(contract.columns().size(), NOT_IN_THIS_TABLE));
    row.add(raw);
    return row;
  }

  /** 0 if the job's number is null or cannot be that of a line. */
  private static int number(List<String> row) {
    return NumberUtils.toInt(row.get(0));
  }

  private static List<List<String>> read(WrittenTable table, StructType schema, SparkSession spark)
      throws IOException {
    Dataset<Row> rows = table.read(spark);
    expect(
        "the columns of the " + table.name() + " table",
        Frames.types(schema),
        Frames.types(rows.schema()));
    return Frames.rows(rows);
  }
}
