package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectSchema;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.thrownBy;
import static lab.harness.Checks.why;
import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lab.harness.Exercise;
import lab.harness.ExpectedTable;
import lab.harness.Frames;
import lab.harness.Task;
import lab.harness.WrittenTable;
import lab.harness.data.CorrectionKey;
import lab.harness.data.CsvLine;
import lab.harness.data.Delivery;
import lab.harness.data.Listing.Entry;
import lab.harness.files.FileTree;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.function.FailableRunnable;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex19PublishAndReplayTest {
  private static final StructType SCHEMA =
      StructType.fromDDL("order_id STRING, revision INT, customer STRING, qty INT");
  private static final String CODEC = "spark.sql.parquet.compression.codec";

  @Task(number = 1, title = "a write that fails", on = "corrections/monday")
  void yesterdaysTableOutlivesAFailure(
      Delivery<CorrectionKey> delivery, SparkSession spark, Path scratch) throws IOException {
    CorrectionKey key = delivery.key();
    WrittenTable table = WrittenTable.in(scratch, "table");
    Ex19PublishAndReplay.publish(Frames.of(spark, SCHEMA, key.before()), table.folder());
    expectSchema(SCHEMA, table.read(spark).schema());

    // The file's rows include repeats, which a plain publish must keep.
    Dataset<Row> today = Frames.of(spark, SCHEMA, key.values());
    // coalesce keeps Spark from working the rows out, and failing, while it is still planning.
    Dataset<Row> broken = today.coalesce(1).withColumn("qty", col("customer").cast("int"));
    List<Path> yesterday = FileTree.files(table.folder());
    boolean threw = fails(() -> Ex19PublishAndReplay.publish(broken, table.folder()));
    expectKept(
        yesterday,
        table,
        "The table was deleted before the new one was complete. A write in overwrite mode deletes first, and writes second.");
    expect(
        "the write's exception reaches the caller",
        true,
        threw,
        why(
            !threw,
            "You caught the exception. The job then reports success, and people take yesterday's orders for today's."));

    expectKeptByAFullDisk(spark, table, () -> Ex19PublishAndReplay.publish(today, table.folder()));
    leaveOldRowsBeside(table);

    Ex19PublishAndReplay.publish(today, table.folder());
    expectTable(
        "the table after a good run",
        ExpectedTable.of(SCHEMA, key, row -> true),
        table.read(spark),
        why(
            rows -> rows.rows().containsAll(key.before()),
            "Old rows are in the table too. Replace the table, and also whatever a failed run has left in your other folders."));
  }

  @Task(
      number = 2,
      title = "the latest revision",
      on = {"corrections/monday", "corrections/tuesday"})
  void theHighestRevisionWins(Delivery<CorrectionKey> delivery, SparkSession spark) {
    CorrectionKey key = delivery.key();
    expectMerged(
        "the merged rows",
        key,
        Ex19PublishAndReplay.merge(
            Frames.of(spark, SCHEMA, key.before()), Frames.of(spark, SCHEMA, key.values())));
  }

  @Task(number = 3, title = "twice is the same as once", on = "corrections/monday")
  void aReplayChangesNothing(Delivery<CorrectionKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    CorrectionKey key = delivery.key();
    WrittenTable table = WrittenTable.in(scratch, "table");
    Frames.of(spark, SCHEMA, key.before()).write().parquet(table.path());
    for (int run = 1; run <= 2; run++) {
      Ex19PublishAndReplay.replay(spark, delivery.path(), table.folder());
      expectMerged("the table after run " + run, key, table.read(spark));
      note("%s, run %d: %,d orders", delivery, run, key.after().size());
    }
    expectKeptByAFullDisk(
        spark, table, () -> Ex19PublishAndReplay.replay(spark, delivery.path(), table.folder()));

    List<String> order = key.after().get(0);
    String brokenLine = CsvLine.of(",", List.of(order.get(0), "9", order.get(2), "two"));
    List<String> lines = new ArrayList<>(delivery.lines());
    lines.add(brokenLine);
    Path broken = Files.write(scratch.resolve("broken.csv"), lines);
    List<Path> before = FileTree.files(table.folder());
    boolean threw =
        fails(() -> Ex19PublishAndReplay.replay(spark, broken.toString(), table.folder()));
    expect(
        "a run after the test has added the line " + brokenLine,
        "an exception",
        threw ? "an exception" : "no exception",
        why(
            !threw,
            "A broken correction must fail the run. DROPMALFORMED loses it without a word, and PERMISSIVE puts a null into the table."));
    expectKept(before, table, "The run failed, but it had changed the table by then.");
  }

  /** A codec that is not installed fails a write as a full disk would, unless it names its own. */
  private static void expectKeptByAFullDisk(
      SparkSession spark, WrittenTable table, FailableRunnable<IOException> job)
      throws IOException {
    List<Path> before = FileTree.files(table.folder());
    spark.conf().set(CODEC, "brotli");
    if (fails(job)) {
      expectKept(
          before,
          table,
          "Here the rows were good and the write itself failed, as on a full disk. So checking or storing the rows before an overwrite is not enough.");
    }
    spark.conf().unset(CODEC);
  }

  /** A job that is killed leaves finished files in its own folders, which a rerun must not keep. */
  private static void leaveOldRowsBeside(WrittenTable table) throws IOException {
    List<Path> files = FileTree.files(table.folder());
    Path rows =
        files.stream()
            .filter(file -> file.toString().endsWith(".parquet"))
            .findFirst()
            .orElseThrow();
    try (Stream<Path> beside = Files.list(table.folder().getParent())) {
      for (Path folder : beside.filter(Files::isDirectory).toList()) {
        if (!folder.equals(table.folder())) {
          Files.copy(rows, folder.resolve("part-of-a-killed-run.parquet"));
        }
      }
    }
  }

  private static boolean fails(FailableRunnable<IOException> job) {
    return thrownBy(() -> Failable.run(job)).isPresent();
  }

  private static void expectKept(List<Path> before, WrittenTable table, String cause)
      throws IOException {
    boolean kept = FileTree.files(table.folder()).equals(before);
    expect("the table's files are the same after a failed write", true, kept, why(!kept, cause));
  }

  private static void expectMerged(String checked, CorrectionKey key, Dataset<Row> table) {
    expectSchema(
        SCHEMA,
        table.schema(),
        why(
            Frames.columns(table).equals(List.of(SCHEMA.fieldNames())),
            "A type has changed. If the two sides of a union have different types, Spark picks one that fits both. So read the file with the table's schema."));
    ExpectedTable expected = new ExpectedTable(SCHEMA);
    for (List<String> order : key.after()) {
      int line =
          key.rows().stream()
              .filter(row -> row.values().equals(order))
              .mapToInt(Entry::line)
              .findFirst()
              .orElse(0);
      expected.add(line, order);
    }
    expectTable(
        checked,
        expected,
        table,
        why(
            rows -> Set.copyOf(rows.rows()).size() < rows.count(),
            "Some rows are there twice, with all the same values. The partner sends some corrections twice, and a job that appends repeats them all."),
        why(
            rows -> rows.rows().stream().map(row -> row.get(0)).distinct().count() < rows.count(),
            "Some orders are there in more than one revision."),
        why(
            rows ->
                rows.missing().stream()
                    .anyMatch(row -> key.ids("ADDED").contains(row.values().get(0))),
            "The missing orders are only in the corrections. They are not in the table yet, so the merge must add them."),
        why(
            rows -> rows.missing().stream().anyMatch(row -> key.before().contains(row.values())),
            "The missing orders are in the table and have no newer correction. They must stay."),
        why(
            rows -> rows.firstChange(row -> row.cells().contains(SCHEMA.fieldIndex("revision"))),
            "Another revision won. Only the revision number says which row is the latest: a correction can be older than the table's row."),
        why(
            rows -> rows.changedOnly("customer", "qty"),
            "The revision is right, but other values come from another row of the same order. Keep the whole row that has the highest revision."));
  }
}
