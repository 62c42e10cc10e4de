package lab.generator.datasets;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import lab.generator.write.DatasetSpec;
import lab.generator.write.DatasetWriter;
import lab.harness.data.LineTotals;
import lab.harness.data.RetailKey;
import lab.harness.data.RetailKey.Order;

/** A retail file: a handful of orders, few enough for the key to list them all. */
record RetailFile(String name, String dateFormat, List<Order> orders) implements DatasetSpec {
  private static final List<String> HEADER =
      List.of(
          "order_id",
          "customer_id",
          "product_id",
          "quantity",
          "unit_price",
          "order_status",
          "order_date");

  @Override
  public RetailKey writeLines(DatasetWriter out) throws IOException {
    DateTimeFormatter dates = DateTimeFormatter.ofPattern(dateFormat, Locale.ROOT);
    BigDecimal paidRevenue = new BigDecimal("0.00");

    out.line(String.join(",", HEADER));

    for (Order order : orders) {

      out.line(
          String.join(
              ",",
              order.orderId(),
              order.customerId(),
              order.productId(),
              Objects.toString(order.quantity(), ""),
              order.unitPrice(),
              order.status(),
              dates.format(LocalDate.parse(order.date()))));
      if (order.status().equals("paid") && order.quantity() != null) {
        paidRevenue =
            paidRevenue.add(
                new BigDecimal(order.unitPrice()).multiply(BigDecimal.valueOf(order.quantity())));
      }
    }
    return new RetailKey(
        HEADER, dateFormat, orders, paidRevenue, new LineTotals(orders.size() + 1, orders.size()));
  }
}
