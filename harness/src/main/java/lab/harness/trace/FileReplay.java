package lab.harness.trace;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.mutable.MutableLong;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.sql.internal.SQLConf;

/**
 * Goes through a file as one action did. Each method reads the file again and holds only a few
 * lines. It throws a {@link CancellationException} as soon as {@code mustGiveWay} is true.
 *
 * @param lastLine the last line that the action is known to have read
 * @param rest the fate of the data after that line
 */
record FileReplay(
    CsvScan scan, FileStatus file, Configuration hadoop, long lastLine, LineFate rest) {

  /** For an action that read to the end of the file. */
  FileReplay(CsvScan scan, FileStatus file, Configuration hadoop) {
    this(scan, file, hadoop, Long.MAX_VALUE, LineFate.UNKNOWN);
  }

  /** For an action that failed in this file. Other tasks may have been reading further down. */
  FileReplay untilFailure(boolean hadOneTask, BooleanSupplier mustGiveWay) {
    MutableLong last = new MutableLong();
    walk(
        mustGiveWay,
        (judge, record) -> {
          last.setValue(record.number());
          return judge.fate(record) != LineFate.STOPPED;
        });
    return endingAt(last.longValue(), hadOneTask);
  }

  /**
   * For an action with a limit, in which Spark counted this many {@code rows}. If no later line
   * could have given a row, nothing tells whether Spark went on to look for one.
   */
  FileReplay untilRow(long rows, BooleanSupplier mustGiveWay) {
    MutableLong last = new MutableLong();
    MutableLong found = new MutableLong();
    walk(
        mustGiveWay,
        (judge, record) -> {
          LineFate fate = judge.fate(record);
          if ((fate.givesRow() || fate == LineFate.STOPPED) && found.incrementAndGet() <= rows) {
            last.setValue(record.number());
          }
          return found.longValue() <= rows;
        });
    return endingAt(last.longValue(), found.longValue() > rows);
  }

  FateSummary summary(BooleanSupplier mustGiveWay) {
    FateTally tally = new FateTally(scan.dataSchema().size());
    walk(
        mustGiveWay,
        (judge, record) -> {
          LineFate fate = fate(judge, record);
          tally.add(record, fate, () -> judge.details(record, fate));
          return true;
        });
    return tally.summary();
  }

  TracedLines lines(LineRange range, BooleanSupplier mustGiveWay) {
    ParserSetup setup = scan.setup(ParserSetup.CacheUse.NONE);
    List<TracedLine> lines = new ArrayList<>();
    Deque<TracedLine> above = new ArrayDeque<>();
    walk(
        mustGiveWay,
        (judge, record) -> {
          if (record.lastNumber() >= range.from()) {
            TracedLine line = judge.details(record, fate(judge, record));
            TracedLine before = above.poll();
            if (range.isOnlyBroken() && !line.isBroken(setup)) {
              above.add(line);
            } else {
              Stream.ofNullable(before).forEach(lines::add);
              lines.add(line);
            }
          }
          return lines.size() < range.count();
        });
    return new TracedLines(setup, lines);
  }

  /** Whether the file is still the one that Spark read. */
  boolean isUnchanged() {
    try {
      FileStatus now = file.getPath().getFileSystem(hadoop).getFileStatus(file.getPath());
      return now.getLen() == file.getLen()
          && now.getModificationTime() == file.getModificationTime();
    } catch (IOException gone) {
      return false;
    }
  }

  private FileReplay endingAt(long line, boolean isCertain) {
    return new FileReplay(
        scan, file, hadoop, line, isCertain ? LineFate.NOT_READ : LineFate.UNKNOWN);
  }

  private LineFate fate(LineJudge judge, NumberedRecord record) {
    return record.number() > lastLine && record.role() == NumberedRecord.Role.DATA
        ? rest
        : judge.fate(record);
  }

  /** The parser looks up some settings, such as the policy for old date patterns, as it runs. */
  private void walk(BooleanSupplier mustGiveWay, BiPredicate<LineJudge, NumberedRecord> wantsMore) {
    SQLConf.withExistingConf(
        scan.conf(),
        () -> {
          LineJudge judge = new LineJudge(scan);
          Predicate<NumberedRecord> step =
              record -> {
                if (mustGiveWay.getAsBoolean()) {
                  throw new CancellationException();
                }
                return wantsMore.test(judge, record);
              };
          Uncheck.run(() -> RecordSplitter.read(file, scan.options(), hadoop, step));
          return judge;
        });
  }
}
