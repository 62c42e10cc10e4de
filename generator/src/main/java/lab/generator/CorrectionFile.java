package lab.generator;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The partner's corrected orders. The key holds the published table before and after them. */
record CorrectionFile(String name, long seed, Town town) implements Dataset {
  private static final List<String> HEADER = List.of("order_id", "revision", "customer", "qty");

  /** What befalls one order. */
  private enum Kind {
    UNTOUCHED,
    CORRECTED,
    /** It was quarantined, so the table does not have it. */
    ADDED,
    CORRECTED_TWICE,
    SENT_TWICE,
    /** The table has a later revision than the file. */
    STALE
  }

  private record Order(Kind kind, String id, int revision, String customer, int qty) {
    /** The quantity goes up and down, so that it says nothing of which revision is the later. */
    Order revised(int by) {
      return new Order(kind, id, revision + by, customer, 1 + Math.floorMod(qty - 1 + 4 * by, 9));
    }

    List<String> values() {
      return List.of(id, Integer.toString(revision), customer, Integer.toString(qty));
    }
  }

  static List<Dataset> all(long seed, Town town) {
    return List.of(
        new CorrectionFile("corrections/monday", seed, town),
        new CorrectionFile("corrections/tuesday", seed, town));
  }

  @Override
  public void writeTo(DatasetWriter out) throws IOException {
    Dice dice = new Dice(seed, name);
    List<Kind> kinds = dice.copies(4, 20, List.of(Kind.UNTOUCHED, Kind.CORRECTED, Kind.ADDED));
    kinds.addAll(dice.copies(2, 5, List.of(Kind.CORRECTED_TWICE, Kind.SENT_TWICE, Kind.STALE)));
    List<Order> before = new ArrayList<>();
    List<Order> after = new ArrayList<>();
    List<Order> sent = new ArrayList<>();
    int id = dice.between(100_000, 899_999);
    for (Kind kind : dice.shuffled(kinds)) {
      int revision = kind == Kind.STALE ? 3 : 1;
      Order old =
          new Order(kind, "o" + id++, revision, town.anyone(dice).name(), dice.between(1, 9));
      if (kind != Kind.ADDED) {
        before.add(old);
      }
      after.add(
          switch (kind) {
            case UNTOUCHED, STALE -> old;
            case CORRECTED, ADDED, SENT_TWICE -> old.revised(1);
            case CORRECTED_TWICE -> old.revised(2);
          });
      sent.addAll(
          switch (kind) {
            case UNTOUCHED -> List.of();
            case CORRECTED, ADDED -> List.of(old.revised(1));
            case CORRECTED_TWICE -> List.of(old.revised(1), old.revised(2));
            case SENT_TWICE -> List.of(old.revised(1), old.revised(1));
            case STALE -> List.of(old.revised(-1));
          });
    }
    Listing<Kind> rows = new Listing<>(out, ",", HEADER);
    for (Order order : dice.shuffled(sent)) {
      rows.add(order.kind(), order.values());
    }
    rows.close(Map.of("before", (long) before.size(), "after", (long) after.size()));
    table(out, "before", before);
    table(out, "after", after);
  }

  private static void table(DatasetWriter out, String name, List<Order> orders) throws IOException {
    out.startList(name);
    for (Order order : orders) {
      out.item(order.values());
    }
    out.endList();
  }
}
