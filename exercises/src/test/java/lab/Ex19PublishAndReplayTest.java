package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectRows;
import static lab.harness.Checks.note;
import static lab.harness.Checks.thrownBy;
import static lab.harness.Checks.why;
import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Task;
import lab.harness.data.CorrectionKey;
import lab.harness.data.Delivery;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.function.FailableRunnable;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex19PublishAndReplayTest {
  private static final StructType SCHEMA =
      StructType.fromDDL("order_id STRING, revision INT, customer STRING, qty INT");
  private static final List<String> COLUMNS = List.of(SCHEMA.fieldNames());
  private static final String CODEC = "spark.sql.parquet.compression.codec";

  @Task(
      number = 1,
      title = "a write that fails",
      on = {"corrections/monday", "corrections/tuesday"})
  void yesterdaysTableOutlivesAFailure(
      Delivery<CorrectionKey> delivery, SparkSession spark, Path scratch) throws IOException {
    CorrectionKey key = delivery.key();
    Path table = scratch.resolve("orders");
    Dataset<Row> today = frame(spark, key.after());
    Ex19PublishAndReplay.publish(frame(spark, key.before()), table);
    List<Path> yesterday = files(table);
    expect(
        "a finished table after the first night",
        true,
        yesterday.contains(table.resolve("_SUCCESS")));

    // coalesce keeps Spark from working the rows out, and failing, while it is still planning.
    Dataset<Row> broken = today.coalesce(1).withColumn("qty", col("customer").cast("int"));
    boolean threw = fails(() -> Ex19PublishAndReplay.publish(broken, table));
    expectKept(
        yesterday,
        table,
        "The table was deleted before the new one was complete. An overwrite does that first.");
    expect(
        "the failure comes through",
        true,
        threw,
        why(true, "The job reports success, and yesterday's orders pass for today's."));

    expectKeptByAFullDisk(spark, table, () -> Ex19PublishAndReplay.publish(today, table));

    Ex19PublishAndReplay.publish(today, table);
    expectTable(key, read(spark, table));
  }

  @Task(
      number = 2,
      title = "the latest revision",
      on = {"corrections/monday", "corrections/tuesday"})
  void theHighestRevisionWins(Delivery<CorrectionKey> delivery, SparkSession spark) {
    CorrectionKey key = delivery.key();
    expectTable(
        key, Ex19PublishAndReplay.merge(frame(spark, key.before()), frame(spark, key.values())));
  }

  @Task(
      number = 3,
      title = "twice is the same as once",
      on = {"corrections/monday", "corrections/tuesday"})
  void aReplayChangesNothing(Delivery<CorrectionKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    CorrectionKey key = delivery.key();
    Path table = scratch.resolve("orders");
    frame(spark, key.before()).write().parquet(table.toString());
    for (int run = 1; run <= 2; run++) {
      Ex19PublishAndReplay.replay(spark, delivery.path(), table);
      expectTable(key, read(spark, table));
      note("%s, run %d: %,d orders", delivery, run, key.after().size());
    }
    expectKeptByAFullDisk(
        spark, table, () -> Ex19PublishAndReplay.replay(spark, delivery.path(), table));
  }

  /** A codec that is not installed fails a write as a full disk would, unless it names its own. */
  private static void expectKeptByAFullDisk(
      SparkSession spark, Path table, FailableRunnable<IOException> job) throws IOException {
    List<Path> before = files(table);
    spark.conf().set(CODEC, "brotli");
    if (fails(job)) {
      expectKept(
          before,
          table,
          "Storing the rows first is not enough: even good rows can fail to be written.");
    }
    spark.conf().unset(CODEC);
  }

  private static boolean fails(FailableRunnable<IOException> job) {
    return thrownBy(() -> Failable.run(job)).isPresent();
  }

  private static void expectKept(List<Path> yesterday, Path table, String why) throws IOException {
    expect(
        "yesterday's files are there after a failed write",
        true,
        files(table).equals(yesterday),
        why(true, why));
  }

  private static void expectTable(CorrectionKey key, Dataset<Row> table) {
    expect(
        "columns",
        Frames.types(SCHEMA),
        Frames.types(table.schema()),
        why(
            Frames.columns(table).equals(COLUMNS),
            "A union changes types until both sides fit, so the file needs the table's schema."));
    List<List<String>> found = Frames.rows(table);
    List<String> ids = found.stream().map(row -> row.get(0)).toList();
    expectRows(
        COLUMNS,
        key.after(),
        found,
        why(
            Set.copyOf(found).size() < found.size(),
            "Some rows are there twice, value for value. The partner repeats itself, and so does a job that appends."),
        why(
            Set.copyOf(ids).size() < ids.size(),
            "Some orders are there in more than one revision."),
        why(
            !ids.containsAll(key.ids("ADDED")),
            "Orders that were quarantined are not in the table yet. Their corrections add them."),
        why(found.size() < key.after().size(), "Orders that nobody corrected must stay."),
        why(
            true,
            "Another revision won. Neither the side that a row is on nor its place in the file says which is the latest."));
  }

  private static Dataset<Row> frame(SparkSession spark, List<List<String>> rows) {
    return spark.createDataFrame(
        rows.stream()
            .map(
                row ->
                    RowFactory.create(
                        row.get(0),
                        Integer.valueOf(row.get(1)),
                        row.get(2),
                        Integer.valueOf(row.get(3))))
            .toList(),
        SCHEMA);
  }

  private static Dataset<Row> read(SparkSession spark, Path table) {
    return spark.read().parquet(table.toString());
  }

  private static List<Path> files(Path folder) throws IOException {
    if (Files.notExists(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
