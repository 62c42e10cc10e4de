package lab.quarantine;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Cuts large files into splits that know their line numbers, by a scan that only counts lines.
 *
 * <p>A byte in mid-file may lie inside quotes. But a line that {@linkplain Layout#standsAlone
 * stands alone} starts a record whatever came before it, so each split begins at one.
 */
final class Splitter {
  private static final long SMALLEST = 4 << 20;
  private static final long LARGEST = 64 << 20;

  private Splitter() {}

  /** A size that gives every core the same number of splits. */
  static long splitBytes(List<Layout> layouts, int cores) {
    long perCore = layouts.stream().mapToLong(layout -> layout.source().length()).sum() / cores;
    return Math.max(SMALLEST, perCore / (perCore / LARGEST + 1) + 2);
  }

  static List<Split> split(
      Tasks tasks, Broadcast<SerializableConfiguration> conf, List<Layout> layouts, long splitBytes)
      throws IOException {
    List<Split> splits = new ArrayList<>();
    List<Range> ranges = new ArrayList<>();
    for (Layout layout : layouts) {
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
    Map<Layout, Integer> places = new HashMap<>();
    layouts.forEach(layout -> places.put(layout, places.size()));
    splits.sort(Comparator.comparing(split -> places.get(split.layout())));
    return splits;
  }

  private static List<Split> join(List<Range> ranges, List<Scan> scans) {
    List<Split> splits = new ArrayList<>();
    long firstLine = 0;
    for (int i = 0; i < ranges.size(); i++) {
      Layout layout = ranges.get(i).layout();
      Position anchor = scans.get(i).anchor();
      if (ranges.get(i).isFirst()) {
        firstLine = layout.body().line();
        splits.add(new Split(layout, layout.body(), Split.END_OF_FILE));
      } else if (anchor != null) {
        Split previous = splits.remove(splits.size() - 1);
        var start = new Position(anchor.offset(), firstLine + anchor.line());
        splits.add(new Split(layout, previous.start(), start.offset()));
        splits.add(new Split(layout, start, Split.END_OF_FILE));
      }
      firstLine += scans.get(i).lines();
    }
    return splits;
  }

  /** How many lines start in a range, and the first that stands alone, numbered from 0. */
  private record Scan(long lines, @Nullable Position anchor) implements Serializable {}

  private record Range(Layout layout, long from, long to) implements Serializable {
    boolean isFirst() {
      return from == layout.body().offset();
    }

    Scan scan(Configuration conf) throws IOException {
      // Starting one character early finds a line that begins exactly at the range's start.
      int early = isFirst() ? 0 : LineReader.unitBytes(layout.source().charset());
      var start = new Position(from - early, isFirst() ? 0 : -1);
      try (LineReader lines = layout.source().lines(conf, start, to + 2L * LineReader.LIMIT)) {
        boolean more = isFirst() || lines.skip();
        Position anchor = null;
        while (more && anchor == null && lines.position().offset() < to) {
          Line line = lines.read();
          more = line != null;
          anchor = line != null && layout.standsAlone(line) ? line.start() : null;
        }
        while (more && lines.position().offset() < to) {
          more = lines.skip();
        }
        return new Scan(lines.position().line(), anchor);
      }
    }
  }
}
