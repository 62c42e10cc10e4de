package lab.generator.datasets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import lab.generator.random.People;
import lab.generator.random.SeededRandom;
import lab.generator.write.DatasetSpec;
import lab.generator.write.DatasetWriter;
import lab.harness.data.CorrectionKey;
import lab.harness.data.CorrectionKey.CorrectionTotals;

/** The partner's corrected orders. The key holds the published table before and after them. */
record CorrectionFile(String name, long seed, People people) implements DatasetSpec {
  private static final List<String> HEADER = List.of("order_id", "revision", "customer", "qty");

  /** What happens to one order. */
  private enum CorrectionKind {
    UNTOUCHED,
    CORRECTED,
    /** It was quarantined, so the table does not have it. */
    ADDED,
    CORRECTED_TWICE,
    SENT_TWICE,
    /** The table has a later revision than the file. */
    STALE
  }

  private record Revision(CorrectionKind kind, String id, int revision, String customer, int qty) {
    /** The quantity goes up and down, so that it says nothing of which revision is the later. */
    Revision revised(int by) {
      return new Revision(
          kind, id, revision + by, customer, 1 + Math.floorMod(qty - 1 + 4 * by, 9));
    }

    List<String> values() {
      return List.of(id, Integer.toString(revision), customer, Integer.toString(qty));
    }
  }

  static List<DatasetSpec> all(long seed, People people) {
    return List.of(
        new CorrectionFile("corrections/monday", seed, people),
        new CorrectionFile("corrections/tuesday", seed, people));
  }

  @Override
  public CorrectionKey writeLines(DatasetWriter out) throws IOException {
    SeededRandom random = new SeededRandom(seed, name);
    List<CorrectionKind> kinds =
        random.copies(
            4,
            20,
            List.of(CorrectionKind.UNTOUCHED, CorrectionKind.CORRECTED, CorrectionKind.ADDED));
    kinds.addAll(
        random.copies(
            2,
            5,
            List.of(
                CorrectionKind.CORRECTED_TWICE, CorrectionKind.SENT_TWICE, CorrectionKind.STALE)));
    List<Revision> before = new ArrayList<>();
    List<Revision> after = new ArrayList<>();
    List<Revision> sent = new ArrayList<>();
    int id = random.between(100_000, 899_999);
    for (CorrectionKind kind : random.shuffled(kinds)) {
      int revision = kind == CorrectionKind.STALE ? 3 : 1;
      Revision old =
          new Revision(
              kind, "o" + id++, revision, people.anyone(random).name(), random.between(1, 9));
      if (kind != CorrectionKind.ADDED) {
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
    RowListWriter<CorrectionKind> rows = new RowListWriter<>(out, ",", HEADER);
    for (Revision order : random.shuffled(sent)) {
      rows.add(order.kind(), order.values());
    }
    return new CorrectionKey(
        rows.rows(),
        new CorrectionTotals(after.size(), before.size(), rows.lines(), sent.size()),
        before.stream().map(Revision::values).toList(),
        after.stream().map(Revision::values).toList());
  }
}
