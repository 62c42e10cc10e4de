package lab.generator.partner;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import lab.generator.random.SeededRandom;
import lab.harness.data.PartnerKey.Fault;

/**
 * Picks the faults of each row in turn. The totals are exact, and memory does not grow with the
 * rows.
 */
final class FaultSampler {
  /** {@code count} rows that each get all of {@code faults}. */
  record Batch(int count, Set<Fault> faults) {
    static Batch of(int count, Fault first, Fault... more) {
      return new Batch(count, EnumSet.of(first, more));
    }

    static Batch clean(int count) {
      return new Batch(count, Set.of());
    }
  }

  private final List<Batch> batches;
  private final int[] left;
  private int rowsLeft;

  FaultSampler(List<Batch> batches) {
    this.batches = batches;
    left = batches.stream().mapToInt(Batch::count).toArray();
    rowsLeft = size(batches);
  }

  static int size(List<Batch> batches) {
    return batches.stream().mapToInt(Batch::count).sum();
  }

  /** {@code faulty}, filled up to {@code rows} with clean rows. */
  static List<Batch> filled(int rows, List<Batch> faulty) {
    List<Batch> all = new ArrayList<>(List.of(Batch.clean(rows - size(faulty))));
    all.addAll(faulty);
    return all;
  }

  boolean isEmpty() {
    return rowsLeft == 0;
  }

  Set<Fault> next(SeededRandom random) {
    int pick = random.between(0, --rowsLeft);
    int batch = 0;
    while (pick >= left[batch]) {
      pick -= left[batch++];
    }
    left[batch]--;
    return batches.get(batch).faults();
  }
}
