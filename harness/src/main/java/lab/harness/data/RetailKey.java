package lab.harness.data;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the generator put in a retail file. */
public record RetailKey(
    List<String> header,
    String dateFormat,
    List<Order> orders,
    BigDecimal paidRevenue,
    LineTotals totals) {

  /** Each order's values as text. */
  public List<List<String>> rows() {
    return orders.stream().map(Order::values).toList();
  }

  /** {@code date} is in ISO form, whatever form the file has. */
  public record Order(
      String orderId,
      String customerId,
      String productId,
      @Nullable Integer quantity,
      String unitPrice,
      String status,
      String date) {

    /** The values as text, in the file's order. */
    public List<String> values() {
      return List.of(
          orderId, customerId, productId, String.valueOf(quantity), unitPrice, status, date);
    }
  }
}
