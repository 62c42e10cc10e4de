package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.note;
import static lab.harness.Checks.thrownBy;
import static lab.harness.Checks.why;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.upper;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import lab.harness.ByteMeter;
import lab.harness.EventLog;
import lab.harness.Exercise;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex17EvidenceTest {
  @Task(
      number = 1,
      title = "the columns that are parsed",
      on = {"partner/tiny", "partner/swapped"})
  void theReadSchemaIsWhatTheQueryNeeds(Delivery<PartnerKey> delivery, SparkSession spark) {
    List<String> header = delivery.key().header();
    StructType schema =
        new StructType(header.stream().map(Partner.SCHEMA::apply).toArray(StructField[]::new));
    Dataset<Row> orders = Partner.read(spark, delivery, schema, "FAILFAST");
    String last = header.get(header.size() - 1);
    expectReadSchema(
        "select(\"" + last + "\")", orders.select(last), "struct<" + last + ":string>");
    expectReadSchema("count()", orders.groupBy().count(), "struct<>");
    expectReadSchema(
        "where(\"qty > 0\").count()", orders.where("qty > 0").groupBy().count(), "struct<qty:int>");
    expectReadSchema("whole rows", orders, schema.catalogString());
  }

  @Task(
      number = 2,
      title = "the filters that are pushed down",
      on = {"partner/tiny", "partner/tiny-2"})
  void aPushedFilterHidesBrokenRows(Delivery<PartnerKey> delivery, SparkSession spark) {
    String id = delivery.key().firstRow().get("order_id");
    Dataset<Row> orders = Partner.read(spark, delivery, "FAILFAST");
    expectPushed(
        "order_id = " + id,
        orders.where(col("order_id").equalTo(id)),
        "[IsNotNull(order_id), EqualTo(order_id," + id + ")]",
        "passes");
    expectPushed(
        "upper(order_id) = " + id.replace('o', 'O'),
        orders.where(upper(col("order_id")).equalTo(id.replace('o', 'O'))),
        "[IsNotNull(order_id)]",
        "throws");
    expectPushed("no filter", orders, "[]", "throws");
  }

  @Task(
      number = 3,
      title = "what inference costs",
      on = {"partner/yesterday-2", "partner/swapped-2"})
  void theLogShowsTheExtraPasses(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws TimeoutException {
    DataFrameReader reader = spark.read().option("header", true);
    // Inference takes a job for the header and one for the types. The report is one job of two
    // tasks.
    expectCost(
        spark,
        scratch.resolve("inferred"),
        3,
        () ->
            reader
                .option("inferSchema", true)
                .csv(delivery.path())
                .groupBy("status")
                .count()
                .collectAsList());
    expectCost(
        spark,
        scratch.resolve("declared"),
        1,
        () ->
            Partner.read(spark, delivery, "PERMISSIVE").groupBy("status").count().collectAsList());
  }

  private static void expectReadSchema(String name, Dataset<Row> query, String expected) {
    String found = Ex17Evidence.readSchema(query).strip();
    expect(
        "the ReadSchema of " + name,
        expected,
        found,
        why(
            found.endsWith("..."),
            "That form of the plan cuts long details short. The formatted one does not."),
        why(
            found.equals(query.schema().catalogString()),
            "That is what the query returns, not what it reads from the file."),
        why(found.contains(expected), "It is in there, with more of the plan around it."));
    note("%s parses %s", name, found);
  }

  private static void expectPushed(
      String name, Dataset<Row> query, String expected, String failFast) {
    String found = Ex17Evidence.pushedFilters(query).strip();
    expect(
        "the PushedFilters for " + name,
        expected,
        found,
        why(
            found.contains("#"),
            "Those are the query's own conditions. Only some of them reach the parser."),
        why(
            expected.equals("[]"),
            "The formatted plan leaves the line out when nothing is pushed."),
        why(found.contains(expected), "It is in there, with more of the plan around it."));
    expect(
        "FAILFAST with " + name,
        failFast,
        thrownBy(query::collectAsList).isPresent() ? "throws" : "passes");
    note("%s pushes %s, and FAILFAST %s", name, found, failFast);
  }

  private static void expectCost(SparkSession spark, Path log, long jobs, Runnable work)
      throws TimeoutException {
    long bytes;
    try (ByteMeter meter = new ByteMeter(spark)) {
      EventLog.record(spark, log, () -> meter.bytesReadBy(work));
      bytes = meter.readings().get(0);
    }
    Ex17Evidence.Cost found = Ex17Evidence.cost(spark, log.toString());
    String schema = "with the schema " + log.getFileName();
    expect(
        "jobs " + schema,
        jobs,
        found.jobs(),
        why(
            found.jobs() == 2 * jobs,
            "Each job is in the log twice: when it starts, and when it ends."),
        why(found.jobs() == jobs + 1, "Those are tasks or stages. One job can have several."));
    expect(
        "bytes read " + schema,
        bytes,
        found.bytesRead(),
        why(
            found.bytesRead() < bytes,
            "The file was read more than once, and each task reports only its own bytes."));
    note("%s: %s", schema, found);
  }
}
