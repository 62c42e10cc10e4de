package lab.quarantine.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lab.quarantine.output.QuarantineRow;
import lab.quarantine.output.TableFormat;
import lab.quarantine.output.TableWriter;
import lab.quarantine.output.TaskCounts;
import lab.quarantine.read.FileLayout;
import lab.quarantine.run.ValidationTask.Result;
import lab.quarantine.validate.FileEvidence;
import lab.quarantine.validate.RecordValidator;
import lab.quarantine.validate.Rule;
import lab.quarantine.validate.Schema;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.SerializableConfiguration;

/**
 * Runs the validation tasks over all files.
 *
 * <p>How a column is spelled, and which row holds totals, is known only when the whole file has
 * been read. So each task works on an assumption, and runs again if the whole file proves it wrong.
 * The result therefore does not depend on how the files were divided.
 */
public record ValidationRun(
    SparkSession spark, Configuration conf, Schema schema, List<Rule> rules, TableFormat format) {

  private static final long MIN_SAMPLED_BYTES = 1 << 20;
  private static final int SAMPLE_RECORDS = 500;

  /** Writes the tables' parts under {@code attempts}, and returns the counts of those to keep. */
  public List<TaskCounts> run(
      List<FileLayout> layouts, long splitBytes, Path attempts, DoubleConsumer progress)
      throws IOException {
    var context = new JavaSparkContext(spark.sparkContext());
    LongAccumulator bytesDone = context.sc().longAccumulator();
    double bytes = layouts.stream().mapToLong(layout -> layout.source().length() + 1).sum();
    var tasks =
        new SparkTasks(context, () -> progress.accept(Math.min(1, bytesDone.sum() / bytes)));
    var shared = SerializableConfiguration.broadcast(context.sc(), conf);
    TableWriter clean = TableWriter.prepare(spark, conf, format, schema.type());
    TableWriter quarantine = TableWriter.prepare(spark, conf, format, QuarantineRow.schema(format));
    var task = new ValidationTask(schema, rules, format, clean, quarantine, attempts, shared);

    Map<String, FileEvidence> assumed = new HashMap<>();
    for (FileLayout layout : layouts) {
      assumed.put(layout.source().name(), sample(layout));
    }
    List<TaskInput> inputs = new ArrayList<>();
    for (List<Split> group :
        TaskInput.group(FileSplitter.split(tasks, shared, layouts, splitBytes), splitBytes)) {
      inputs.add(TaskInput.of(inputs.size(), group, assumed));
    }
    var results = new Result[inputs.size()];
    List<TaskInput> pending = List.copyOf(inputs);
    for (int reruns = 0; reruns <= FileEvidence.MAX_REREADS && !pending.isEmpty(); reruns++) {
      List<Result> done =
          tasks.map(
              pending,
              input -> {
                Result result = task.run(input);
                bytesDone.add(input.bytes());
                return result;
              });
      for (int i = 0; i < done.size(); i++) {
        inputs.set(pending.get(i).number(), pending.get(i));
        results[pending.get(i).number()] = done.get(i);
      }
      pending = outdated(inputs, results);
    }
    progress.accept(1);
    return Stream.of(results).map(Result::counts).toList();
  }

  /** A large file's first records usually settle its spellings, so that it is read only once. */
  private FileEvidence sample(FileLayout layout) throws IOException {
    var nothing = new FileEvidence(schema);
    if (layout.source().length() < MIN_SAMPLED_BYTES) {
      return nothing;
    }
    try (var lines = layout.source().lines(conf, layout.body(), Split.END_OF_FILE)) {
      return new RecordValidator(schema, List.of(), layout)
          .validate(lines, SAMPLE_RECORDS, nothing, new RecordValidator.Listener() {});
    }
  }

  /** The tasks that must run again, each with what the whole files have shown. */
  private List<TaskInput> outdated(List<TaskInput> inputs, Result[] results) {
    Map<String, FileEvidence> whole = new LinkedHashMap<>();
    for (TaskInput input : inputs) {
      for (int i = 0; i < input.splits().size(); i++) {
        whole
            .computeIfAbsent(input.splits().get(i).fileName(), name -> new FileEvidence(schema))
            .addAll(results[input.number()].found().get(i));
      }
    }
    whole.forEach((name, evidence) -> evidence.checkColumnOrder(name));
    List<TaskInput> outdated = new ArrayList<>();
    for (TaskInput input : inputs) {
      TaskInput again = TaskInput.of(input.number(), input.splits(), whole);
      List<FileEvidence> found = results[input.number()].found();
      if (IntStream.range(0, found.size())
          .anyMatch(i -> found.get(i).isOutdated(input.assumed().get(i), again.assumed().get(i)))) {
        outdated.add(again);
      }
    }
    return outdated;
  }
}
