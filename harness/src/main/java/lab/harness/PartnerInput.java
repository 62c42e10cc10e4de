package lab.harness;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Fault;
import lab.harness.data.PartnerKey.FaultyRow;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/**
 * The partner's lines that a test hands to a task: a whole file, or a few lines chosen from one.
 */
public final class PartnerInput {
  private static final int CLEAN_LINES_CHOSEN = 6;

  private final Supplier<Stream<PartnerLine>> lines;
  private final long size;
  private final Path file;
  private boolean written;

  private PartnerInput(Supplier<Stream<PartnerLine>> lines, long size, Path file, boolean written) {
    this.lines = lines;
    this.size = size;
    this.file = file;
    this.written = written;
  }

  /** The whole file. It is streamed, so it may be of any size. */
  public static PartnerInput of(Delivery<PartnerKey> delivery) {
    return new PartnerInput(
        () -> linesOf(delivery), delivery.key().totals().rows(), delivery.file(), true);
  }

  /** Just these lines. Their file is written into {@code scratch} if a test asks for it. */
  public static PartnerInput of(List<PartnerLine> lines, Path scratch) {
    return new PartnerInput(
        lines::stream, lines.size(), scratch.resolve("chosen-lines.csv"), false);
  }

  /** The {@link #examples} of a file. */
  public static PartnerInput examplesOf(Delivery<PartnerKey> delivery, Path scratch) {
    return of(examples(delivery), scratch);
  }

  /**
   * A few clean lines, which come first, and one line for each combination of faults and width.
   * Each faulty line and one clean line are there twice, so that an answer that drops repeated rows
   * fails. The list may be added to.
   */
  public static List<PartnerLine> examples(Delivery<PartnerKey> delivery) {
    Map<List<Object>, Integer> firstOfEachKind = new HashMap<>();
    for (FaultyRow row : delivery.key().faulty()) {
      firstOfEachKind.putIfAbsent(List.of(row.faults(), row.fields()), row.line());
    }
    Set<Integer> faulty = Set.copyOf(firstOfEachKind.values());
    List<PartnerLine> examples = new ArrayList<>();
    try (Stream<PartnerLine> all = linesOf(delivery)) {
      all.filter(PartnerLine::isClean).limit(CLEAN_LINES_CHOSEN).forEach(examples::add);
    }
    examples.add(examples.get(0));
    try (Stream<PartnerLine> all = linesOf(delivery)) {
      all.filter(line -> faulty.contains(line.number()))
          .limit(faulty.size())
          .forEach(line -> examples.addAll(List.of(line, line)));
    }
    return examples;
  }

  /**
   * Copies of a {@code clean} line with times on both sides of the end of {@code day}, and one with
   * no time. The far ones catch an answer that compares only the day of the month.
   */
  public static List<PartnerLine> aroundMidnight(PartnerLine clean, LocalDate day) {
    List<PartnerLine> copies =
        List.of(
            clean.with("order_ts", day + " 23:59:59.999"),
            clean.with("order_ts", day.plusDays(1) + " 00:00:00", Fault.FUTURE_TIMESTAMP),
            clean.with("order_ts", day.minusYears(1).plusDays(1) + " 12:00:00"),
            clean.with(
                "order_ts", day.plusYears(1).minusDays(1) + " 12:00:00", Fault.FUTURE_TIMESTAMP),
            clean.with("order_ts", ""));
    return IntStream.range(0, copies.size())
        .mapToObj(i -> copies.get(i).withIdSuffix("-" + (i + 1)))
        .toList();
  }

  /** The path of a CSV file with a header and these lines. */
  public String path() throws IOException {
    if (!written) {
      Stream<String> header = Stream.of(String.join(",", Partner.SCHEMA.fieldNames()));
      Files.write(file, Stream.concat(header, lines.get().map(PartnerLine::text)).toList());
      written = true;
    }
    return file.toString();
  }

  /** The file in the given mode, not yet read. */
  public Dataset<Row> read(SparkSession spark, String mode) throws IOException {
    return Partner.read(spark, path(), Partner.SCHEMA, mode);
  }

  /** The file with its corrupt-record column, not yet read. */
  public Dataset<Row> flagged(SparkSession spark) throws IOException {
    return Partner.read(spark, path(), Partner.FLAGGED, "PERMISSIVE");
  }

  /** The {@code wanted} lines as rows in memory, parsed already. It is for a few lines only. */
  public Dataset<Row> rows(SparkSession spark, StructType columns, Predicate<PartnerLine> wanted) {
    try (Stream<PartnerLine> all = lines.get()) {
      return Frames.of(
          spark, columns, all.filter(wanted).map(line -> line.values(columns)).toList());
    }
  }

  public long count(Predicate<PartnerLine> wanted) {
    try (Stream<PartnerLine> all = lines.get()) {
      return all.filter(wanted).count();
    }
  }

  /** A row for each {@code wanted} line, with its {@link PartnerLine#values}. */
  public ExpectedTable expected(StructType columns, Predicate<PartnerLine> wanted) {
    return expected(columns, wanted, line -> line.values(columns));
  }

  /** The same with other {@code values}, which must start with the order's id. */
  public ExpectedTable expected(
      StructType columns,
      Predicate<PartnerLine> wanted,
      Function<PartnerLine, List<String>> values) {
    ExpectedTable table = new ExpectedTable(columns, size);
    try (Stream<PartnerLine> all = lines.get()) {
      all.forEach(
          line -> {
            if (wanted.test(line)) {
              table.add(line.number(), line.id(), () -> values.apply(line));
            } else {
              table.leaveOut(line.number(), line.id());
            }
          });
    }
    return table;
  }

  private static Stream<PartnerLine> linesOf(Delivery<PartnerKey> delivery) {
    Map<Integer, List<Fault>> faults =
        delivery.key().faulty().stream().collect(toMap(FaultyRow::line, FaultyRow::faults));
    AtomicInteger lastNumber = new AtomicInteger(1);
    try {
      return Files.lines(delivery.file())
          .skip(1)
          .map(
              text -> {
                int number = lastNumber.incrementAndGet();
                return new PartnerLine(number, text, faults.getOrDefault(number, List.of()));
              });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
