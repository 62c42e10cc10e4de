package lab.quarantine.run;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lab.quarantine.read.FileLayout;
import lab.quarantine.read.LinePosition;
import lab.quarantine.read.LineReader;
import lab.quarantine.read.RecordReader;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Cuts large files into splits that know their line numbers, by a scan that only counts lines.
 *
 * <p>A line in mid-file may lie inside quotes. So each split begins at a line that {@linkplain
 * RecordReader#findRecordStart starts a record} whatever came before it.
 */
public final class FileSplitter {
  private static final long MIN_SPLIT_BYTES = 4 << 20;
  private static final long MAX_SPLIT_BYTES = 64 << 20;

  private FileSplitter() {}

  /** A size that gives every core the same number of splits. */
  public static long splitBytes(List<FileLayout> layouts, int cores) {
    long perCore = layouts.stream().mapToLong(layout -> layout.source().length()).sum() / cores;
    return Math.max(MIN_SPLIT_BYTES, perCore / (perCore / MAX_SPLIT_BYTES + 1) + 2);
  }

  static List<Split> split(
      SparkTasks tasks,
      Broadcast<SerializableConfiguration> conf,
      List<FileLayout> layouts,
      long splitBytes)
      throws IOException {
    List<Split> splits = new ArrayList<>();
    List<Range> ranges = new ArrayList<>();
    for (FileLayout layout : layouts) {
      long length = layout.source().length();
      if (layout.source().splittable() && length - layout.body().offset() > splitBytes) {
        // An even step never lands inside a UTF-16 character.
        long step = splitBytes + splitBytes % 2;
        for (long from = layout.body().offset(); from < length; from += step) {
          ranges.add(new Range(layout, from, Math.min(from + step, length)));
        }
      } else {
        splits.add(new Split(layout, layout.body(), Split.END_OF_FILE));
      }
    }
    if (!ranges.isEmpty()) {
      splits.addAll(join(ranges, tasks.map(ranges, range -> range.scan(conf.value().value()))));
    }
    // Parts are numbered by task, so this keeps the rows in the order of the input.
    Map<FileLayout, Integer> places = new HashMap<>();
    layouts.forEach(layout -> places.put(layout, places.size()));
    splits.sort(Comparator.comparing(split -> places.get(split.layout())));
    return splits;
  }

  private static List<Split> join(List<Range> ranges, List<LineCount> scans) {
    List<Split> splits = new ArrayList<>();
    long firstLine = 0;
    for (int i = 0; i < ranges.size(); i++) {
      FileLayout layout = ranges.get(i).layout();
      LinePosition recordStart = scans.get(i).recordStart();
      if (ranges.get(i).isFirst()) {
        firstLine = layout.body().line();
        splits.add(new Split(layout, layout.body(), Split.END_OF_FILE));
      } else if (recordStart != null) {
        Split previous = splits.remove(splits.size() - 1);
        var start = new LinePosition(recordStart.offset(), firstLine + recordStart.line());
        splits.add(new Split(layout, previous.start(), start.offset()));
        splits.add(new Split(layout, start, Split.END_OF_FILE));
      }
      firstLine += scans.get(i).lines();
    }
    return splits;
  }

  /**
   * How many lines start in a range, and the first that surely starts a record, numbered from 0.
   */
  private record LineCount(long lines, @Nullable LinePosition recordStart)
      implements Serializable {}

  private record Range(FileLayout layout, long from, long to) implements Serializable {
    boolean isFirst() {
      return from == layout.body().offset();
    }

    LineCount scan(Configuration conf) throws IOException {
      try (LineReader counted = open(conf)) {
        while (counted.position().offset() < to && counted.skip()) {
          // The reader counts the lines that it passes.
        }
        if (isFirst()) {
          return new LineCount(counted.position().line(), null);
        }
        try (LineReader searched = open(conf)) {
          LinePosition start = RecordReader.findRecordStart(searched, layout.dialect(), to);
          return new LineCount(counted.position().line(), start);
        }
      }
    }

    /** A reader at the first line that starts in this range. */
    private LineReader open(Configuration conf) throws IOException {
      long end = to + 2L * LineReader.MAX_RECORD_BYTES;
      if (isFirst()) {
        return layout.source().lines(conf, new LinePosition(from, 0), end);
      }
      // Starting one character early finds a line that begins exactly at the range's start.
      int early = LineReader.unitBytes(layout.source().charset());
      LineReader lines = layout.source().lines(conf, new LinePosition(from - early, -1), end);
      try {
        lines.skip();
        return lines;
      } catch (IOException e) {
        lines.close();
        throw e;
      }
    }
  }
}
