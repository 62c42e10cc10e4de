package lab.quarantine;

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
record Tally(
    Path folder,
    Map<String, Long> rowsByFile,
    long records,
    long clean,
    long quarantined,
    long skipped,
    List<Finding> findings)
    implements Serializable {

  /** The findings of all tasks, the most frequent first. */
  static List<Finding> findings(List<Tally> tallies) {
    Map<String, Finding> byCode = new HashMap<>();
    for (Tally tally : tallies) {
      tally.findings.forEach(part -> byCode.computeIfAbsent(part.code(), Finding::new).add(part));
    }
    return byCode.values().stream()
        .sorted(Comparator.comparingLong(Finding::records).reversed().thenComparing(Finding::code))
        .toList();
  }
}
