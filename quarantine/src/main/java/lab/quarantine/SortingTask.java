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
 * The work of one executor core: it reads a split once, and writes each record to one table.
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

  Tally sort(Split split) throws IOException {
    TaskContext task = TaskContext.get();
    Layout layout = split.layout();
    String file = layout.source().name();
    var folder = new Path(attempts, Long.toString(task.taskAttemptId()));
    String part = String.format(Locale.ROOT, "/part-%05d", task.partitionId());
    var parser = new RowParser(schema, layout);
    var checks = rules.stream().map(rule -> rule.compile(schema, layout)).toList();
    Map<String, Finding> findings = new HashMap<>();
    long records = 0;
    long skipped = 0;
    try (var lines = layout.source().lines(conf.value().value(), split.start(), split.end());
        var good = new Table.Part(clean, new Path(folder, OutputFolder.CLEAN + part));
        var bad = new Table.Part(quarantine, new Path(folder, OutputFolder.QUARANTINE + part))) {
      if (task.partitionId() == 0) {
        // A table with no rows still needs a file, to say what its columns are.
        good.open();
        bad.open();
      }
      var reader = new RecordReader(lines, layout);
      for (CsvRecord record = reader.read(); record != null; record = reader.read()) {
        task.killTaskIfInterrupted();
        records++;
        if (record.isBlank()) {
          skipped++;
          continue;
        }
        List<Reason> reasons = judge(record, parser, checks);
        if (reasons.isEmpty()) {
          good.write(parser.row());
        } else {
          bad.write(QuarantineRow.of(format, file, record, reasons));
          count(findings, layout, record, reasons);
        }
      }
      return new Tally(
          file, folder, records, good.rows(), bad.rows(), skipped, List.copyOf(findings.values()));
    } catch (ZipException | EOFException e) {
      throw Source.unreadable(file, e);
    }
  }

  private static List<Reason> judge(CsvRecord record, RowParser parser, List<Rule.Check> checks) {
    List<Reason> faults = parser.parse(record);
    if (!faults.isEmpty()) {
      return faults;
    }
    List<Reason> breaches = new ArrayList<>();
    for (Rule.Check check : checks) {
      Reason breach = check.breach(parser.row(), record.fields());
      if (breach != null) {
        breaches.add(breach);
      }
    }
    return breaches;
  }

  private void count(
      Map<String, Finding> findings, Layout layout, CsvRecord record, List<Reason> reasons) {
    Map<String, List<Reason>> byCode = new HashMap<>();
    reasons.forEach(each -> byCode.computeIfAbsent(each.code(), c -> new ArrayList<>()).add(each));
    byCode.forEach(
        (code, same) ->
            findings
                .computeIfAbsent(code, Finding::new)
                .count(() -> Sample.of(schema, layout, record, same)));
  }
}
