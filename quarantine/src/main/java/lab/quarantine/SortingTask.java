package lab.quarantine;

import java.io.EOFException;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipException;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/**
 * The work of one executor core: it reads its share once, and writes each record to one table.
 *
 * @param attempts the folder in which each attempt at a task makes a folder of its own
 */
record SortingTask(
    Schema schema,
    List<Rule> rules,
    TableFormat format,
    Table clean,
    Table quarantine,
    Path attempts,
    Broadcast<SerializableConfiguration> conf)
    implements Serializable {

  Tally sort(Share share) throws IOException {
    TaskContext task = TaskContext.get();
    var folder = new Path(attempts, Long.toString(task.taskAttemptId()));
    String part = String.format(Locale.ROOT, "/part-%05d", task.partitionId());
    try (var good = new Table.Part(clean, new Path(folder, OutputFolder.CLEAN + part));
        var bad = new Table.Part(quarantine, new Path(folder, OutputFolder.QUARANTINE + part))) {
      if (task.partitionId() == 0) {
        // A table with no rows still needs a file, to say what its columns are.
        good.open();
        bad.open();
      }
      var pass = new Pass(task, good, bad);
      for (Split split : share.splits()) {
        pass.read(split);
      }
      return pass.tally(folder);
    }
  }

  /** One attempt at the task, with what it has counted so far. */
  private final class Pass {
    private final TaskContext task;
    private final Table.Part good;
    private final Table.Part bad;
    private final Map<Layout.Shape, Judge> judges = new HashMap<>();
    private final Map<String, Finding> findings = new HashMap<>();
    private final Map<String, Long> rowsByFile = new HashMap<>();
    private long records;
    private long skipped;

    Pass(TaskContext task, Table.Part good, Table.Part bad) {
      this.task = task;
      this.good = good;
      this.bad = bad;
    }

    void read(Split split) throws IOException {
      Layout layout = split.layout();
      Source source = layout.source();
      Judge judge = judges.computeIfAbsent(layout.shape(), s -> new Judge(schema, rules, layout));
      long before = good.rows() + bad.rows();
      try (var lines = source.lines(conf.value().value(), split.start(), split.end())) {
        var reader = new RecordReader(lines, layout);
        for (CsvRecord record = reader.read(); record != null; record = reader.read()) {
          task.killTaskIfInterrupted();
          sort(record, layout, judge);
        }
      } catch (ZipException | EOFException e) {
        throw Source.unreadable(source.name(), e);
      }
      rowsByFile.merge(source.name(), good.rows() + bad.rows() - before, Long::sum);
    }

    Tally tally(Path folder) {
      List<Finding> found = List.copyOf(findings.values());
      return new Tally(folder, rowsByFile, records, good.rows(), bad.rows(), skipped, found);
    }

    private void sort(CsvRecord record, Layout layout, Judge judge) {
      records++;
      if (record.isBlank()) {
        skipped++;
        return;
      }
      List<Reason> reasons = judge.reasons(record);
      if (reasons.isEmpty()) {
        good.write(judge.row());
      } else {
        bad.write(QuarantineRow.of(format, layout.source().name(), record, reasons));
        count(layout, record, reasons);
      }
    }

    private void count(Layout layout, CsvRecord record, List<Reason> reasons) {
      Map<String, List<Reason>> byCode = new HashMap<>();
      reasons.forEach(one -> byCode.computeIfAbsent(one.code(), c -> new ArrayList<>()).add(one));
      byCode.forEach(
          (code, same) ->
              findings
                  .computeIfAbsent(code, Finding::new)
                  .count(() -> Sample.of(schema, layout, record, same)));
    }
  }
}
