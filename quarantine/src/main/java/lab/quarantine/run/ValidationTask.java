package lab.quarantine.run;

import java.io.EOFException;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipException;
import lab.quarantine.output.OutputFolder;
import lab.quarantine.output.QuarantineRow;
import lab.quarantine.output.ReasonCount;
import lab.quarantine.output.RejectSample;
import lab.quarantine.output.TableFormat;
import lab.quarantine.output.TableWriter;
import lab.quarantine.output.TaskCounts;
import lab.quarantine.read.CsvRecord;
import lab.quarantine.read.FileLayout;
import lab.quarantine.read.InputFile;
import lab.quarantine.read.RecordReader;
import lab.quarantine.validate.Reason;
import lab.quarantine.validate.RecordValidator;
import lab.quarantine.validate.Rule;
import lab.quarantine.validate.Schema;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/**
 * Each task validates its records, and writes them to the clean table or the quarantine.
 *
 * @param attempts the folder in which each attempt at a task makes a folder of its own
 */
public record ValidationTask(
    Schema schema,
    List<Rule> rules,
    TableFormat format,
    TableWriter clean,
    TableWriter quarantine,
    Path attempts,
    Broadcast<SerializableConfiguration> conf)
    implements Serializable {

  public TaskCounts run(TaskInput input) throws IOException {
    TaskContext task = TaskContext.get();
    var folder = new Path(attempts, Long.toString(task.taskAttemptId()));
    String part = String.format(Locale.ROOT, "/part-%05d", task.partitionId());
    try (var good = new TableWriter.Part(clean, new Path(folder, OutputFolder.CLEAN + part));
        var bad =
            new TableWriter.Part(quarantine, new Path(folder, OutputFolder.QUARANTINE + part))) {
      if (task.partitionId() == 0) {
        // A table with no rows still needs a file, to say what its columns are.
        good.open();
        bad.open();
      }
      var attempt = new TaskAttempt(task, good, bad);
      for (Split split : input.splits()) {
        attempt.read(split);
      }
      return attempt.counts(folder);
    }
  }

  /** One attempt at the task, with what it has counted so far. */
  private final class TaskAttempt {
    private final TaskContext task;
    private final TableWriter.Part good;
    private final TableWriter.Part bad;
    private final Map<FileLayout.Shape, RecordValidator> validators = new HashMap<>();
    private final Map<String, ReasonCount> reasonCounts = new HashMap<>();
    private final Map<String, Long> rowsByFile = new HashMap<>();
    private long records;
    private long skipped;

    TaskAttempt(TaskContext task, TableWriter.Part good, TableWriter.Part bad) {
      this.task = task;
      this.good = good;
      this.bad = bad;
    }

    void read(Split split) throws IOException {
      FileLayout layout = split.layout();
      InputFile source = layout.source();
      RecordValidator validator =
          validators.computeIfAbsent(
              layout.shape(), s -> new RecordValidator(schema, rules, layout));
      long before = good.rows() + bad.rows();
      try (var lines = source.lines(conf.value().value(), split.start(), split.end())) {
        var reader = new RecordReader(lines, layout);
        for (CsvRecord record = reader.read(); record != null; record = reader.read()) {
          task.killTaskIfInterrupted();
          validate(record, layout, validator);
        }
      } catch (ZipException | EOFException e) {
        throw InputFile.unreadable(source.name(), e);
      }
      rowsByFile.merge(source.name(), good.rows() + bad.rows() - before, Long::sum);
    }

    TaskCounts counts(Path folder) {
      List<ReasonCount> found = List.copyOf(reasonCounts.values());
      return new TaskCounts(folder, rowsByFile, records, good.rows(), bad.rows(), skipped, found);
    }

    private void validate(CsvRecord record, FileLayout layout, RecordValidator validator) {
      records++;
      if (record.isBlank()) {
        skipped++;
        return;
      }
      List<Reason> reasons = validator.reasons(record);
      if (reasons.isEmpty()) {
        good.write(validator.row());
      } else {
        bad.write(QuarantineRow.of(format, layout.source().name(), record, reasons));
        count(layout, record, reasons);
      }
    }

    private void count(FileLayout layout, CsvRecord record, List<Reason> reasons) {
      Map<String, List<Reason>> byCode = new HashMap<>();
      reasons.forEach(one -> byCode.computeIfAbsent(one.code(), c -> new ArrayList<>()).add(one));
      byCode.forEach(
          (code, same) ->
              reasonCounts
                  .computeIfAbsent(code, ReasonCount::new)
                  .count(() -> RejectSample.of(schema, layout, record, same)));
    }
  }
}
