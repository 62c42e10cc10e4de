package lab.quarantine;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What one task reads: a piece of a large file, or many small files. Starting a task and its two
 * writers costs as much as sorting some thousand records.
 */
record Share(List<Split> splits) implements Serializable {

  /** Packs the splits, in their order, into shares of about {@code bytes} each. */
  static List<Share> pack(List<Split> splits, long bytes) {
    Map<Long, List<Split>> shares = new TreeMap<>();
    long before = 0;
    for (Split split : splits) {
      // By its middle, since a split ends a little off the mark, at the end of a record.
      long share = (before + split.bytes() / 2) / bytes;
      shares.computeIfAbsent(share, first -> new ArrayList<>()).add(split);
      before += split.bytes();
    }
    return shares.values().stream().map(Share::new).toList();
  }

  long bytes() {
    return splits.stream().mapToLong(Split::bytes).sum();
  }
}
