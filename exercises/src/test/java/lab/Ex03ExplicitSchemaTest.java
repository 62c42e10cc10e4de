package lab;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectSchema;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.why;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lab.harness.Exercise;
import lab.harness.ExpectedTable;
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

  @Task(number = 1, title = "a StructType for the retail files", on = "retail/orders")
  void theSchemaFitsTheFile(Delivery<RetailKey> file) {
    StructType found = Ex03ExplicitSchema.schema();
    expect(
        "the columns",
        file.key().header(),
        List.of(found.fieldNames()),
        why(
            found.isEmpty(),
            "The schema is empty. add() does not change a StructType. It returns a new one."),
        why(
            Set.copyOf(file.key().header()).equals(new HashSet<>(List.of(found.fieldNames()))),
            "Spark matches a schema to a CSV file by position, not by name. So the columns must be in the file's order."));
    for (StructField field : SCHEMA.fields()) {
      String type = found.apply(field.name()).dataType().simpleString();
      expect(
          "the type of " + field.name(),
          field.dataType().simpleString(),
          type,
          why(
              field.name().equals("unit_price") && List.of("double", "float").contains(type),
              "A double or a float cannot hold 19.90 exactly, so sums of money come out slightly wrong."),
          why(
              field.name().equals("unit_price") && type.equals("decimal(10,0)"),
              "This decimal has no digits after the point, so Spark would round 19.90 to 20."),
          why(
              field.name().equals("order_date") && type.equals("timestamp"),
              "A timestamp has a time of day and depends on a time zone. The file has only days."));
    }
  }

  @Task(
      number = 2,
      title = "reuse the schema on new orders",
      on = {"retail/new-orders", "retail/new-orders-2"})
  void newOrdersGetTheSameTypes(Delivery<RetailKey> file, SparkSession spark) {
    Dataset<Row> found =
        Ex03ExplicitSchema.read(spark, file.path(), SCHEMA, file.key().dateFormat());
    expectSchema(
        SCHEMA,
        found.schema(),
        why(
            !Frames.types(found.schema()).contains("unit_price decimal(10,2)"),
            "These are not the columns and types of `schema`, so the reader was not given it."));
    expectTable(
        "the rows",
        ExpectedTable.of(SCHEMA, file.key()),
        found,
        why(
            rows ->
                rows.changedOnly("order_date")
                    && rows.everyChange(row -> row.found().contains(Frames.NULL)),
            "A date that Spark cannot read becomes null, with no error. This file writes dates as "
                + file.key().dateFormat()
                + "."));
  }

  @Task(number = 3, title = "revenue, to the cent", on = "retail/orders")
  void decimalsAddUpExactly(Delivery<RetailKey> file, SparkSession spark) {
    expectRevenue("paid revenue", spark, file.key().orders());
  }

  @Task(number = 3, title = "revenue, to the cent", on = "retail/orders-2")
  void onlyPaidOrdersCountAndEachDoes(Delivery<RetailKey> file, SparkSession spark) {
    List<Order> orders = new ArrayList<>(file.key().orders());
    Order paid = orders.get(0);
    orders.add(paid);
    orders.add(
        new Order("o1", "c1", "p1", paid.quantity(), paid.unitPrice(), "unpaid", paid.date()));

    expectRevenue(
        "paid revenue, after the test has repeated an order and added an \"unpaid\" one",
        spark,
        orders);
  }

  @Task(
      number = 4,
      title = "nullable enforces nothing",
      on = {"retail/gaps", "retail/gaps-2"})
  void nullsArriveAllTheSame(Delivery<RetailKey> file, SparkSession spark) {
    StructType other = StructType.fromDDL("note STRING, weight DOUBLE");
    for (StructType schema : List.of(SCHEMA, other)) {
      StructType found = Ex03ExplicitSchema.nothingNullable(schema);
      expectSchema(
          schema,
          found,
          why(
              found.isEmpty(),
              "The schema is empty. add() does not change a StructType. It returns a new one."));
      List<String> nullable =
          Stream.of(found.fields()).filter(StructField::nullable).map(StructField::name).toList();
      expect(
          "nullable columns",
          List.of(),
          nullable,
          why(
              !nullable.isEmpty(),
              "A field is nullable (it may hold null) unless you make it with nullable set to false."));
    }
    Dataset<Row> orders =
        Partner.read(spark, file, Ex03ExplicitSchema.nothingNullable(SCHEMA), "FAILFAST");
    expectTable("the rows read with your schema", ExpectedTable.of(SCHEMA, file.key()), orders);
    note(
        "%s: no error, and quantity is null in %s",
        file,
        file.key().orders().stream()
            .filter(order -> order.quantity() == null)
            .map(Order::orderId)
            .collect(joining(", ")));
  }

  private static void expectRevenue(String checked, SparkSession spark, List<Order> orders) {
    List<Order> paid = orders.stream().filter(order -> order.status().equals("paid")).toList();
    BigDecimal expected = total(paid, true);
    BigDecimal found =
        Ex03ExplicitSchema.paidRevenue(
            Frames.of(spark, SCHEMA, orders.stream().map(Order::values).toList()));
    expect(
        checked,
        expected,
        found.compareTo(expected) == 0 ? expected : found,
        why(
            found.compareTo(total(orders, true)) == 0,
            "That is the total of all orders, but pending and refunded orders are not revenue."),
        why(
            found.compareTo(total(paid, false)) == 0,
            "That adds up the prices alone. unit_price is the price of one item, and an order can have several."),
        why(
            found.subtract(expected).abs().doubleValue() < 0.005,
            "The total is nearly right, so it passed through a double. A double cannot hold most prices exactly. Keep it a decimal all the way."));
  }

  private static BigDecimal total(List<Order> orders, boolean timesQuantity) {
    return orders.stream()
        .map(
            order ->
                new BigDecimal(order.unitPrice())
                    .multiply(
                        BigDecimal.valueOf(timesQuantity ? requireNonNull(order.quantity()) : 1)))
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
