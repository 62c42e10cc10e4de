package lab.generator;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A retail file: a handful of orders, few enough for the key to list them all. */
record RetailFile(String name, String dateFormat, List<Order> orders) implements Dataset {
  private static final List<String> HEADER =
      List.of(
          "order_id",
          "customer_id",
          "product_id",
          "quantity",
          "unit_price",
          "order_status",
          "order_date");

  /** {@code date} is in ISO form, whatever form the file has. */
  record Order(
      String orderId,
      String customerId,
      String productId,
      @Nullable Integer quantity,
      String unitPrice,
      String status,
      String date) {}

  @Override
  public void writeTo(DatasetWriter out) throws IOException {
    DateTimeFormatter dates = DateTimeFormatter.ofPattern(dateFormat, Locale.ROOT);
    BigDecimal paidRevenue = new BigDecimal("0.00");
    out.answer("header", HEADER);
    out.answer("dateFormat", dateFormat);
    out.line(String.join(",", HEADER));
    out.startList("orders");
    for (Order order : orders) {
      out.item(order);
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
    out.endList();
    out.answer("paidRevenue", paidRevenue.toPlainString());
    out.answer("totals", new TreeMap<>(Map.of("rows", orders.size(), "lines", orders.size() + 1)));
  }
}
