package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectEach;
import static lab.harness.Checks.note;
import static lab.harness.Checks.thrownBy;
import static lab.harness.Checks.why;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import lab.Ex08FailFast.Condition;
import lab.Ex08FailFast.Kind;
import lab.harness.Diagnosis;
import lab.harness.Exercise;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Fault;
import lab.harness.data.PartnerKey.FaultyRow;
import lab.harness.data.PartnerKey.Totals;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex08FailFastTest {
  private static final Condition FILE = new Condition("FAILED_READ_FILE.NO_HINT", "KD001");
  private static final Condition RECORD =
      new Condition("MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION", "22023");

  @Task(
      number = 1,
      title = "a write that fails fast",
      on = {"partner/orders", "partner/yesterday-2"})
  void aBrokenRowStopsTheWrite(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) {
    Totals totals = delivery.key().totals();
    Path out = scratch.resolve("orders");
    Optional<Exception> found =
        Ex08FailFast.load(spark, delivery.path(), Partner.SCHEMA, out.toString());
    List<String> conditions = found.map(Diagnosis::conditions).orElse(List.of());
    boolean written = Files.exists(out.resolve("_SUCCESS"));
    expect(
        "the outcome",
        totals.corrupt() > 0 ? "a malformed record" : "no exception",
        conditions.contains(RECORD.name())
            ? "a malformed record"
            : found.map(Exception::toString).orElse("no exception"),
        why(
            written,
            "The write went through, broken rows and all. The reader has no schema, or is not in FAILFAST mode."),
        why(
            found.isEmpty(),
            "Nothing made Spark parse the rows. Setting up a read does not, and nor does count()."),
        why(totals.corrupt() == 0, "This file is clean. Is its header line being read as a row?"));
    if (found.isEmpty()) {
      expect("a finished write in `out`", true, written);
      expect("rows written", totals.rows(), spark.read().parquet(out.toString()).count());
    }
  }

  @Task(
      number = 2,
      title = "conditions and SQLSTATEs",
      on = {"partner/short-row", "partner/tiny", "partner/bad-timestamp"})
  void theChainHoldsSeveralConditions(Delivery<PartnerKey> delivery, SparkSession spark) {
    List<Condition> expected = new ArrayList<>(List.of(FILE, RECORD));
    if (kind(delivery) == Kind.FIELD_COUNT) {
      expected.add(new Condition("MALFORMED_CSV_RECORD", "KD000"));
    } else if (kind(delivery) == Kind.TIMESTAMP) {
      expected.add(new Condition("CAST_INVALID_INPUT", "22018"));
    }
    Exception failure = failure(spark, delivery);
    List<Condition> found = Ex08FailFast.conditions(failure);
    expectEach(
        "conditions",
        expected,
        found,
        why(
            found.equals(List.of(FILE)),
            "The outermost exception says only that a file could not be read. The rest is in its causes."),
        why(
            found.size() < expected.size(),
            "Spark throws several classes of exception. What they share is an interface."),
        why(
            found.stream().anyMatch(condition -> condition.name() == null),
            "Not every exception in the chain has a condition."));
    note("%s", delivery);
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      note(
          "  %s %s",
          cause.getClass().getSimpleName(),
          Objects.toString(Diagnosis.condition(cause), "(no condition)"));
    }
  }

  @Task(
      number = 3,
      title = "name the kind of fault",
      on = {"partner/short-row", "partner/long-row", "partner/tiny", "partner/bad-timestamp"})
  void theRootCauseTellsTheKind(Delivery<PartnerKey> delivery, SparkSession spark) {
    Kind found = Ex08FailFast.kind(failure(spark, delivery));
    expect(
        "the kind of fault",
        kind(delivery),
        found,
        why(
            found == Kind.FIELD_COUNT,
            "Spark calls every broken row malformed. Only the deepest cause says in what way."),
        why(
            found == Kind.NUMBER,
            "Under FAILFAST, CAST_INVALID_INPUT comes from a timestamp. A bad number has no condition at all."));
  }

  private static Kind kind(Delivery<PartnerKey> delivery) {
    FaultyRow row = delivery.key().faulty().get(0);
    if (row.has(Fault.TOO_FEW_FIELDS, Fault.TOO_MANY_FIELDS)) {
      return Kind.FIELD_COUNT;
    }
    return row.has(Fault.BAD_QUANTITY) ? Kind.NUMBER : Kind.TIMESTAMP;
  }

  private static Exception failure(SparkSession spark, Delivery<PartnerKey> delivery) {
    return thrownBy(() -> Partner.read(spark, delivery, "FAILFAST").collectAsList()).orElseThrow();
  }
}
