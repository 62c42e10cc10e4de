package lab.quarantine.run;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import lab.quarantine.output.OutputFolder;
import lab.quarantine.output.QuarantineRow;
import lab.quarantine.output.ReasonCount;
import lab.quarantine.output.RejectSample;
import lab.quarantine.output.TableFormat;
import lab.quarantine.output.TableWriter;
import lab.quarantine.output.TaskCounts;
import lab.quarantine.read.CsvRecord;
import lab.quarantine.read.FileLayout;
import lab.quarantine.validate.FileEvidence;
import lab.quarantine.validate.Reason;
import lab.quarantine.validate.RecordValidator;
import lab.quarantine.validate.Rule;
import lab.quarantine.validate.Schema;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.util.SerializableConfiguration;

/**
 * Each task validates its records, and writes them to the clean table or the quarantine.
 *
 * @param attempts the folder in which each attempt at a task makes a folder of its own
 */
record ValidationTask(
    Schema schema,
    List<Rule> rules,
    TableFormat format,
    TableWriter clean,
    TableWriter quarantine,
    Path attempts,
    Broadcast<SerializableConfiguration> conf)
    implements Serializable {

  /** What a task wrote, and what each of its splits showed of its file. */
  record Result(TaskCounts counts, List<FileEvidence> found) implements Serializable {}

  Result run(TaskInput input) throws IOException {
    TaskContext task = TaskContext.get();
    var folder = new Path(attempts, Long.toString(task.taskAttemptId()));
    String part = String.format(Locale.ROOT, "/part-%05d", input.number());
    try (var good = new TableWriter.Part(clean, new Path(folder, OutputFolder.CLEAN + part));
        var bad =
            new TableWriter.Part(quarantine, new Path(folder, OutputFolder.QUARANTINE + part))) {
      if (input.number() == 0) {
        // A table with no rows still needs a file, to say what its columns are.
        good.open();
        bad.open();
      }
      var attempt = new TaskAttempt(task, good, bad, input.splits().get(0).layout());
      List<FileEvidence> found = new ArrayList<>();
      for (int i = 0; i < input.splits().size(); i++) {
        found.add(attempt.read(input.splits().get(i), input.assumed().get(i)));
      }
      return new Result(attempt.counts(folder), found);
    }
  }

  /** One attempt at the task, with what it has counted so far. */
  private final class TaskAttempt implements RecordValidator.Listener {
    private final TaskContext task;
    private final TableWriter.Part good;
    private final TableWriter.Part bad;
    private final Map<FileLayout.Shape, RecordValidator> validators = new HashMap<>();
    private final Map<String, ReasonCount> reasonCounts = new HashMap<>();
    private final Map<String, Long> rowsByFile = new HashMap<>();
    private FileLayout layout;
    private long records;
    private long skipped;

    TaskAttempt(TaskContext task, TableWriter.Part good, TableWriter.Part bad, FileLayout first) {
      this.task = task;
      this.good = good;
      this.bad = bad;
      layout = first;
    }

    FileEvidence read(Split split, FileEvidence assumed) throws IOException {
      layout = split.layout();
      RecordValidator validator =
          validators.computeIfAbsent(
              layout.shape(), shape -> new RecordValidator(schema, rules, layout));
      long before = good.rows() + bad.rows();
      try (var lines = layout.source().lines(conf.value().value(), split.start(), split.end())) {
        FileEvidence found = validator.validate(lines, Long.MAX_VALUE, assumed, this);
        rowsByFile.merge(split.fileName(), good.rows() + bad.rows() - before, Long::sum);
        return found;
      }
    }

    TaskCounts counts(Path folder) {
      List<ReasonCount> found = List.copyOf(reasonCounts.values());
      return new TaskCounts(folder, rowsByFile, records, good.rows(), bad.rows(), skipped, found);
    }

    @Override
    public void skipped() {
      countRecord();
      skipped++;
    }

    @Override
    public void clean(CsvRecord record, InternalRow row) {
      countRecord();
      good.write(row);
    }

    @Override
    public void rejected(CsvRecord record, List<Reason> reasons) {
      countRecord();
      bad.write(QuarantineRow.of(format, layout.source().name(), record, reasons));
      Map<String, List<Reason>> byCode = new HashMap<>();
      reasons.forEach(one -> byCode.computeIfAbsent(one.code(), c -> new ArrayList<>()).add(one));
      byCode.forEach(
          (code, same) ->
              reasonCounts
                  .computeIfAbsent(code, ReasonCount::new)
                  .count(() -> RejectSample.of(schema, layout, record, same)));
    }

    private void countRecord() {
      task.killTaskIfInterrupted();
      records++;
    }
  }
}
