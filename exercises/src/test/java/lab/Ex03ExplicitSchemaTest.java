package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectEach;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;
import static org.apache.spark.sql.functions.col;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import lab.harness.Exercise;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.RetailKey;
import lab.harness.data.RetailKey.Order;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

@Exercise
class Ex03ExplicitSchemaTest {
  private static final StructType SCHEMA =
      StructType.fromDDL(
          "order_id STRING, customer_id STRING, product_id STRING, quantity INT,"
              + " unit_price DECIMAL(10,2), order_status STRING, order_date DATE");

  @Task(
      number = 1,
      title = "a StructType for the retail files",
      on = {"retail/orders", "retail/orders-2"})
  void theSchemaKeepsEveryValue(Delivery<RetailKey> file, SparkSession spark) {
    StructType found = Ex03ExplicitSchema.schema();
    List<String> types = Frames.types(found);
    expect(
        "columns",
        file.key().header(),
        List.of(found.fieldNames()),
        why(
            found.size() == SCHEMA.size(),
            "Spark matches a schema to a CSV file by position, so names and order must be the file's."));
    expectEach(
        "types",
        Frames.types(SCHEMA),
        types,
        why(
            types.contains("unit_price double") || types.contains("unit_price float"),
            "Binary floating point cannot hold 19.90 exactly, so sums of money drift."),
        why(
            types.contains("unit_price decimal(10,0)"),
            "A decimal with no stated scale has no digits after the point."),
        why(
            types.contains("order_date timestamp"),
            "A timestamp is an instant in some time zone. The file has only days."));
    expectEach(
        "rows", file.key().rows(), Frames.rows(Partner.read(spark, file, found, "PERMISSIVE")));
  }

  @Task(
      number = 2,
      title = "reuse the schema on new orders",
      on = {"retail/new-orders", "retail/new-orders-2"})
  void newOrdersGetTheSameTypes(Delivery<RetailKey> file, SparkSession spark) {
    Dataset<Row> found =
        Ex03ExplicitSchema.read(spark, file.path(), SCHEMA, file.key().dateFormat());
    expectEach(
        "types",
        Frames.types(SCHEMA),
        Frames.types(found.schema()),
        why(true, "The reader was not given the schema."));
    List<List<String>> rows = Frames.rows(found);
    expectEach(
        "rows",
        file.key().rows(),
        rows,
        why(
            rows.size() > file.key().orders().size(),
            "The header line became a row. A schema names the columns, but skips no line."),
        why(
            rows.stream().anyMatch(row -> row.contains("null")),
            "A date that Spark cannot read becomes null, with no error. This file writes them as "
                + file.key().dateFormat()
                + "."));
  }

  @Task(
      number = 3,
      title = "revenue, to the cent",
      on = {"retail/orders", "retail/orders-2"})
  void decimalsAddUpExactly(Delivery<RetailKey> file, SparkSession spark) {
    BigDecimal expected = file.key().paidRevenue();
    BigDecimal found =
        Ex03ExplicitSchema.paidRevenue(Partner.read(spark, file, SCHEMA, "PERMISSIVE"));
    int order = found.compareTo(expected);
    expect(
        "paid revenue",
        expected,
        order == 0 ? expected : found,
        why(
            found.subtract(expected).abs().doubleValue() < 0.005,
            "Nearly right is the mark of a double somewhere on the way."),
        why(order > 0, "That is too much: pending and refunded orders are no revenue."),
        why(order < 0, "That is too little: unit_price is the price of one item."));
  }

  @Task(
      number = 4,
      title = "nullable enforces nothing",
      on = {"retail/gaps", "retail/gaps-2"})
  void nullsArriveAllTheSame(Delivery<RetailKey> file, SparkSession spark) {
    StructType found = Ex03ExplicitSchema.nothingNullable(SCHEMA);
    expectEach(
        "columns",
        Frames.types(SCHEMA),
        Frames.types(found),
        why(found.isEmpty(), "A StructType never changes. add() returns a new one."));
    expect(
        "nullable columns",
        List.of(),
        Stream.of(found.fields()).filter(StructField::nullable).map(StructField::name).toList(),
        why(true, "A field is nullable unless it is made with nullable set to false."));
    Dataset<Row> orders = Partner.read(spark, file, found, "FAILFAST");
    List<String> nulls = Frames.ids(orders.where(col("quantity").isNull()));
    expect(
        "orders with a null quantity",
        file.key().orders().stream()
            .filter(order -> order.quantity() == null)
            .map(Order::orderId)
            .toList(),
        nulls);
    note("%s: no error, and quantity is null in %s", file, String.join(", ", nulls));
  }
}
