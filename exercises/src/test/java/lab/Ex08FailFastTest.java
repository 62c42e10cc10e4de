package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectSchema;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.thrownBy;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import lab.Ex08FailFast.Condition;
import lab.Ex08FailFast.Kind;
import lab.harness.Diagnosis;
import lab.harness.Exercise;
import lab.harness.Partner;
import lab.harness.PartnerInput;
import lab.harness.PartnerLine;
import lab.harness.Task;
import lab.harness.WrittenTable;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Fault;
import lab.harness.data.PartnerKey.FaultyRow;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex08FailFastTest {
  private static final Condition FILE = new Condition("FAILED_READ_FILE.NO_HINT", "KD001");
  private static final Condition RECORD =
      new Condition("MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION", "22023");
  private static final String MALFORMED = "an exception for a malformed record";

  @Task(number = 1, title = "a write that fails fast", on = "partner/orders")
  void aBrokenRowStopsTheWrite(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch) {
    WrittenTable out = WrittenTable.in(scratch, "out");
    Optional<Exception> found =
        Ex08FailFast.load(spark, delivery.path(), Partner.SCHEMA, out.path());
    expect(
        "what you return",
        MALFORMED,
        describe(found),
        why(
            found.isEmpty() && out.isFinished(),
            "The write succeeded, though the file has broken rows. The reader has no schema, or is not in FAILFAST mode."),
        why(
            found.isEmpty() && Files.notExists(out.folder()),
            "Nothing was written, so nothing made Spark parse the rows. Setting up a read does not parse them, and count() does not either."),
        why(
            found.isEmpty() && Files.exists(out.folder()),
            "The write failed, but you did not return its exception."));
  }

  @Task(number = 1, title = "a write that fails fast", on = "partner/orders-2")
  void goodRowsAreCopied(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    PartnerInput input =
        PartnerInput.of(
            PartnerInput.examples(delivery).stream().filter(PartnerLine::parses).toList(), scratch);
    WrittenTable out = WrittenTable.in(scratch, "out");
    Optional<Exception> found = Ex08FailFast.load(spark, input.path(), Partner.SCHEMA, out.path());
    expect(
        "what you return for some good lines of the file",
        "no exception",
        describe(found),
        why(
            found.isPresent()
                && ExceptionUtils.getRootCauseMessage(found.get()).contains("\"qty\""),
            "Every row here is good. Spark failed on the header line, because it read that as a row."));
    Dataset<Row> written = out.read(spark);
    expectSchema(Partner.SCHEMA, written.schema());
    expectTable("the rows in `out`", input.expected(Partner.SCHEMA, line -> true), written);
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
    expectConditions("the conditions", expected, failure);
    expectConditions(
        "the conditions, when two exceptions that have none are wrapped around the failure",
        expected,
        new RuntimeException(new SparkException("The job failed.", failure)));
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
      on = {"partner/long-row", "partner/tiny", "partner/bad-timestamp"})
  void theRootCauseTellsTheKind(Delivery<PartnerKey> delivery, SparkSession spark) {
    Kind found = Ex08FailFast.kind(failure(spark, delivery));
    expect(
        "the kind of fault",
        kind(delivery),
        found,
        why(
            found == Kind.FIELD_COUNT,
            "This row has the right number of fields. Spark calls every broken row malformed, and only the deepest cause says what is wrong with it."),
        why(
            found == Kind.NUMBER && kind(delivery) == Kind.TIMESTAMP,
            "Under FAILFAST, CAST_INVALID_INPUT comes from a bad timestamp. A bad number throws a plain Java exception with no condition."));
  }

  private static void expectConditions(
      String checked, List<Condition> expected, Exception failure) {
    List<Condition> found = Ex08FailFast.conditions(failure);
    List<Condition> reversed = new ArrayList<>(expected);
    Collections.reverse(reversed);
    expect(
        checked,
        names(expected),
        names(found),
        why(
            found.equals(List.of(FILE)),
            "The outermost exception says only that a file could not be read. The rest is in its causes, which getCause() gives."),
        why(
            found.equals(List.of(FILE, RECORD)),
            "The deepest condition is missing. Spark throws several classes of exception, not only SparkException. What they share is an interface."),
        why(
            found.stream().anyMatch(condition -> condition.name() == null),
            "Not every exception in the chain has a condition. Leave out those whose condition is null."),
        why(
            found.equals(reversed),
            "The order is the wrong way round. The outermost comes first."));
  }

  private static List<String> names(List<Condition> conditions) {
    return conditions.stream().map(each -> each.name() + " (" + each.sqlState() + ")").toList();
  }

  private static String describe(Optional<Exception> thrown) {
    return thrown
        .map(
            failure ->
                Diagnosis.conditions(failure).contains(RECORD.name())
                    ? MALFORMED
                    : failure.toString())
        .orElse("no exception");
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
