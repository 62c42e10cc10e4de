package lab.quarantine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import lab.quarantine.output.RunSummary;

/**
 * A run's counts. A header and the titles above it are not records.
 *
 * @param skipped blank and separator-only rows, comments, and repeated headers
 * @param byReason the records that have each code, most frequent first; one may have several
 */
public record Metrics(
    long records, long clean, long quarantined, long skipped, Map<String, Long> byReason) {

  /** Copies the map, and keeps its order. */
  public Metrics {
    byReason = Collections.unmodifiableMap(new LinkedHashMap<>(byReason));
  }

  static Metrics of(RunSummary run) {
    var byReason = new LinkedHashMap<String, Long>();
    run.reasonCounts().forEach(reason -> byReason.put(reason.code(), reason.records()));
    return new Metrics(run.records(), run.clean(), run.quarantined(), run.skipped(), byReason);
  }

  /** The share in quarantine. Skipped rows do not count, so they cannot dilute it. */
  public double rejectRate() {
    return RunSummary.rejectRate(clean, quarantined);
  }
}
