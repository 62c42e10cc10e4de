package lab.generator.partner;

import static lab.harness.data.PartnerKey.Fault.BAD_QUANTITY;
import static lab.harness.data.PartnerKey.Fault.BAD_TIMESTAMP;
import static lab.harness.data.PartnerKey.Fault.EMPTY_QUANTITY;
import static lab.harness.data.PartnerKey.Fault.FUTURE_TIMESTAMP;
import static lab.harness.data.PartnerKey.Fault.NEGATIVE_QUANTITY;
import static lab.harness.data.PartnerKey.Fault.TOO_FEW_FIELDS;
import static lab.harness.data.PartnerKey.Fault.TOO_MANY_FIELDS;
import static lab.harness.data.PartnerKey.Fault.ZERO_QUANTITY;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import lab.generator.partner.FaultSampler.Batch;
import lab.generator.plan.FaultCounts;
import lab.generator.plan.Plan;
import lab.generator.random.SeededRandom;
import lab.generator.random.ShopData;
import lab.generator.write.DatasetSpec;
import lab.harness.data.PartnerKey.Fault;

/** The partner's files, each with the faults that its lesson needs. */
public final class PartnerFiles {
  private static final LocalDate TODAY = LocalDate.of(2026, 10, 15);

  /**
   * Spark samples with a fixed seed, so it skips the same lines of every file. At any {@code
   * samplingRatio} up to 0.5 these rows, counted from 1 below the header, are among them.
   */
  private static final int FIRST_UNSAMPLED_ROW = 123;

  private static final int LAST_UNSAMPLED_ROW = 131;

  private final Plan plan;
  private final ShopData shop;
  private final SeededRandom random;

  public PartnerFiles(Plan plan) {
    this.plan = plan;
    shop = ShopData.of(plan.seed());
    random = new SeededRandom(plan.seed(), "partner deliveries");
  }

  public List<DatasetSpec> all() {
    return List.of(
        shuffled("orders", TODAY, plan.rows(), first(plan.faults())),
        shuffled("orders-2", TODAY.plusDays(1), random.between(2_500, 3_500), second()),
        shuffled("yesterday", TODAY.minusDays(1), random.between(1_500, 2_000), List.of()),
        shuffled("yesterday-2", TODAY.minusDays(2), random.between(300, 600), List.of()),
        swapped("swapped", random.between(200, 300), "status", "channel"),
        swapped("swapped-2", random.between(100, 199), "customer_id", "product_id"),
        halfBroken("half-broken", random.between(400, 600)),
        halfBroken("half-broken-2", random.between(150, 300)),
        singleTwo("single-two", random.between(800, 1_000)),
        singleTwo("single-two-2", random.between(400, 600)),
        oneFault("tiny", 4, 2, BAD_QUANTITY),
        oneFault("tiny-2", random.between(6, 12), random.between(3, 5), BAD_QUANTITY),
        oneFault("short-row", random.between(4, 9), 3, TOO_FEW_FIELDS),
        oneFault("long-row", random.between(4, 9), 3, TOO_MANY_FIELDS),
        oneFault("bad-timestamp", random.between(4, 9), 3, BAD_TIMESTAMP));
  }

  /** Bad values are only in rows of the wrong width, so corrupt and wrong-width rows coincide. */
  private static List<Batch> first(FaultCounts counts) {
    int plain = counts.broken() - counts.badQuantity() - counts.badTimestamp();
    List<Batch> batches = new ArrayList<>();
    batches.addAll(shortAndLong(plain));
    batches.addAll(shortAndLong(counts.badQuantity(), BAD_QUANTITY));
    batches.addAll(shortAndLong(counts.badTimestamp(), BAD_TIMESTAMP));
    batches.addAll(ruleBreakers(counts.empty(), counts.zero(), counts.negative(), counts.future()));
    return batches;
  }

  /** Bad values are also in rows of the right width. */
  private List<Batch> second() {
    List<Batch> batches = new ArrayList<>();
    batches.addAll(shortAndLong(random.between(90, 130)));
    batches.addAll(shortAndLong(random.between(6, 12), BAD_QUANTITY));
    batches.add(Batch.of(random.between(70, 85), BAD_QUANTITY));
    batches.add(Batch.of(random.between(35, 55), BAD_TIMESTAMP));
    batches.add(Batch.of(random.between(3, 9), BAD_TIMESTAMP, NEGATIVE_QUANTITY));
    batches.addAll(
        ruleBreakers(
            random.between(20, 28),
            random.between(8, 14),
            random.between(30, 44),
            random.between(15, 19)));
    return batches;
  }

  private static List<Batch> shortAndLong(int count, Fault... also) {
    int tooLong = (int) (count * 2L / 5);
    return List.of(
        Batch.of(count - tooLong, TOO_FEW_FIELDS, also), Batch.of(tooLong, TOO_MANY_FIELDS, also));
  }

  /** Some rows break two rules, so that the order of the rules matters. */
  private static List<Batch> ruleBreakers(int empty, int zero, int negative, int future) {
    int both = Math.max(1, Math.min(future, Math.min(empty, negative)) / 7);
    return List.of(
        Batch.of(empty - both, EMPTY_QUANTITY),
        Batch.of(zero, ZERO_QUANTITY),
        Batch.of(negative - both, NEGATIVE_QUANTITY),
        Batch.of(future - 2 * both, FUTURE_TIMESTAMP),
        Batch.of(both, EMPTY_QUANTITY, FUTURE_TIMESTAMP),
        Batch.of(both, NEGATIVE_QUANTITY, FUTURE_TIMESTAMP));
  }

  private DatasetSpec halfBroken(String name, int half) {
    int badQuantities = half / 4;
    List<Batch> batches = new ArrayList<>(shortAndLong(half - badQuantities));
    batches.add(Batch.of(badQuantities, BAD_QUANTITY));
    return shuffled(name, TODAY.plusDays(2), 2 * half, batches);
  }

  private DatasetSpec singleTwo(String name, int rows) {
    return oneFault(
        name, rows, random.between(FIRST_UNSAMPLED_ROW, LAST_UNSAMPLED_ROW), BAD_QUANTITY);
  }

  private DatasetSpec oneFault(String name, int rows, int faultyRow, Fault fault) {
    return delivery(
        name,
        TODAY,
        List.of(
            List.of(Batch.clean(faultyRow - 1)),
            List.of(Batch.of(1, fault)),
            List.of(Batch.clean(rows - faultyRow))),
        PartnerRowMaker.COLUMNS);
  }

  private DatasetSpec swapped(String name, int rows, String column, String other) {
    List<String> header = new ArrayList<>(PartnerRowMaker.COLUMNS);
    Collections.swap(header, header.indexOf(column), header.indexOf(other));
    return delivery(name, TODAY, List.of(List.of(Batch.clean(rows))), header);
  }

  private DatasetSpec shuffled(String name, LocalDate date, int rows, List<Batch> faulty) {
    return delivery(
        name, date, List.of(FaultSampler.filled(rows, faulty)), PartnerRowMaker.COLUMNS);
  }

  private DatasetSpec delivery(
      String name, LocalDate date, List<List<Batch>> sections, List<String> header) {
    return new PartnerFile("partner/" + name, plan.seed(), shop, date, sections, header);
  }
}
