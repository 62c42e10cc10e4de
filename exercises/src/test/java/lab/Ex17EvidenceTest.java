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
  private static final String CUT_SHORT =
      "That form of the plan cuts long details short, and ends them with three dots. The \"formatted\" one does not.";
  private static final String TOO_MUCH =
      "The right text is in there, but with more of the plan around it. Return only what follows the label on its line.";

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

  @Task(number = 2, title = "the filters that are pushed down", on = "partner/tiny")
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
    expectFilters(
        "four conditions",
        orders.where("customer_id = 'a' AND product_id = 'b' AND status = 'c' AND channel = 'd'"),
        "[IsNotNull(customer_id), IsNotNull(product_id), IsNotNull(status), IsNotNull(channel), EqualTo(customer_id,a), EqualTo(product_id,b), EqualTo(status,c), EqualTo(channel,d)]");
  }

  @Task(number = 3, title = "what inference costs", on = "partner/yesterday-2")
  void theLogShowsTheExtraPasses(Delivery<PartnerKey> delivery, SparkSession spark, Path scratch)
      throws TimeoutException {
    DataFrameReader reader = spark.read().option("header", true);
    // Inference takes one job for the header and one for the types. The report is one more.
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
        why(found.endsWith("..."), CUT_SHORT),
        why(
            found.equals(query.schema().catalogString()),
            "Those are the columns that the query returns, not what it reads from the file."),
        why(found.contains(expected), TOO_MUCH));
    note("%s parses %s", name, found);
  }

  private static void expectFilters(String name, Dataset<Row> query, String expected) {
    String found = Ex17Evidence.pushedFilters(query).strip();
    expect(
        "the PushedFilters for " + name,
        expected,
        found,
        why(
            found.contains("#"),
            "Those are the query's own conditions. Only some of them reach the parser, and the plan lists those as PushedFilters."),
        why(found.contains("..."), CUT_SHORT),
        why(
            expected.equals("[]") && found.isEmpty(),
            "The formatted plan has no such line when no filter is pushed. The task asks for [] then."),
        why(found.contains(expected), TOO_MUCH));
  }

  private static void expectPushed(
      String name, Dataset<Row> query, String expected, String failFast) {
    expectFilters(name, query, expected);
    expect(
        "FAILFAST with " + name,
        failFast,
        thrownBy(query::collectAsList).isPresent() ? "throws" : "passes");
    note("%s pushes %s, and FAILFAST %s", name, expected, failFast);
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
        why(
            found.jobs() == jobs + 1,
            "That is the number of tasks or of stages, which are the parts of a job. One job can have several."));
    expect(
        "bytes read " + schema,
        bytes,
        found.bytesRead(),
        why(
            found.bytesRead() > 0 && found.bytesRead() < bytes,
            "That is only a part of it. Several tasks read the file, and each task reports only its own bytes."));
    note("%s: %s", schema, found);
  }
}
