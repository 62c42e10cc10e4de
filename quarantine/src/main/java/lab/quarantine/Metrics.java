package lab.quarantine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A run's counts. A header and the titles above it are not records.
 *
 * @param skipped blank and separator-only rows
 * @param byReason the records that have each code, most frequent first; one may have several
 */
public record Metrics(
    long records, long clean, long quarantined, long skipped, Map<String, Long> byReason) {

  /** Checks that every record is accounted for. */
  public Metrics {
    byReason = Collections.unmodifiableMap(new LinkedHashMap<>(byReason));
    if (records != clean + quarantined + skipped) {
      throw new IllegalStateException(
          records + " records were read, but " + (clean + quarantined + skipped) + " were sorted");
    }
  }

  static Metrics of(List<Tally> tallies) {
    var byReason = new LinkedHashMap<String, Long>();
    Tally.findings(tallies).forEach(finding -> byReason.put(finding.code(), finding.records()));
    return new Metrics(
        tallies.stream().mapToLong(Tally::records).sum(),
        tallies.stream().mapToLong(Tally::clean).sum(),
        tallies.stream().mapToLong(Tally::quarantined).sum(),
        tallies.stream().mapToLong(Tally::skipped).sum(),
        byReason);
  }

  /** The share in quarantine. Skipped rows do not count, so they cannot dilute it. */
  public double rejectRate() {
    return quarantined == 0 ? 0 : (double) quarantined / (clean + quarantined);
  }
}
