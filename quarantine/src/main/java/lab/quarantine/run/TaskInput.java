package lab.quarantine.run;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lab.quarantine.validate.FileEvidence;

/**
 * What one task reads: a piece of a large file, or many small files. Starting a task and its two
 * writers costs as much as validating a few thousand records.
 *
 * @param number the number of the task's part in each table
 * @param assumed for each split, what is known so far of its whole file
 */
record TaskInput(int number, List<Split> splits, List<FileEvidence> assumed)
    implements Serializable {

  /** Groups the splits, in their order, into groups of about {@code bytes} each. */
  static List<List<Split>> group(List<Split> splits, long bytes) {
    Map<Long, List<Split>> groups = new TreeMap<>();
    long before = 0;
    for (Split split : splits) {
      // A split ends with a record, so its size is not exact. Its middle decides its group.
      long group = (before + split.bytes() / 2) / bytes;
      groups.computeIfAbsent(group, first -> new ArrayList<>()).add(split);
      before += split.bytes();
    }
    return List.copyOf(groups.values());
  }

  static TaskInput of(int number, List<Split> splits, Map<String, FileEvidence> byFile) {
    return new TaskInput(
        number, splits, splits.stream().map(split -> byFile.get(split.fileName())).toList());
  }

  long bytes() {
    return splits.stream().mapToLong(Split::bytes).sum();
  }
}
