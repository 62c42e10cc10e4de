package lab.quarantine.output;

import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;

/**
 * What one task did. The reader counts the records and the writers count their rows, so the sums
 * agree only if no record was lost between them.
 *
 * @param folder where this attempt left its files
 * @param rowsByFile the records that are not blank, by their file's name
 */
public record TaskCounts(
    Path folder,
    Map<String, Long> rowsByFile,
    long records,
    long clean,
    long quarantined,
    long skipped,
    List<ReasonCount> reasonCounts)
    implements Serializable {

  /** The findings of all tasks, the most frequent first. */
  static List<ReasonCount> reasonCounts(List<TaskCounts> taskCounts) {
    Map<String, ReasonCount> byCode = new HashMap<>();
    for (TaskCounts counts : taskCounts) {
      counts.reasonCounts.forEach(
          part -> byCode.computeIfAbsent(part.code(), ReasonCount::new).add(part));
    }
    return byCode.values().stream()
        .sorted(
            Comparator.comparingLong(ReasonCount::records)
                .reversed()
                .thenComparing(ReasonCount::code))
        .toList();
  }
}
