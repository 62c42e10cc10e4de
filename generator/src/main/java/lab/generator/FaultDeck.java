package lab.generator;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Deals faults to rows like cards: exact totals at random places, with no list of places. */
final class FaultDeck {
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

  FaultDeck(List<Batch> batches) {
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

  Set<Fault> deal(Dice dice) {
    int card = dice.between(0, --rowsLeft);
    int batch = 0;
    while (card >= left[batch]) {
      card -= left[batch++];
    }
    left[batch]--;
    return batches.get(batch).faults();
  }
}
