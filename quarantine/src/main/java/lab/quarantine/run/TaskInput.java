package lab.quarantine.run;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What one task reads: a piece of a large file, or many small files. Starting a task and its two
 * writers costs as much as validating a few thousand records.
 */
public record TaskInput(List<Split> splits) implements Serializable {

  /** Packs the splits, in their order, into inputs of about {@code bytes} each. */
  public static List<TaskInput> pack(List<Split> splits, long bytes) {
    Map<Long, List<Split>> inputs = new TreeMap<>();
    long before = 0;
    for (Split split : splits) {
      // A split ends with a record, so its size is not exact. Its middle decides its task.
      long task = (before + split.bytes() / 2) / bytes;
      inputs.computeIfAbsent(task, first -> new ArrayList<>()).add(split);
      before += split.bytes();
    }
    return inputs.values().stream().map(TaskInput::new).toList();
  }

  public long bytes() {
    return splits.stream().mapToLong(Split::bytes).sum();
  }
}
