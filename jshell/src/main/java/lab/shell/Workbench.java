package lab.shell;

import java.util.List;

/** What the shell imports. */
public final class Workbench {
  public static final String PARTNER =
      "order_id STRING, customer_id STRING, product_id STRING, qty INT, order_ts TIMESTAMP,"
          + " status STRING, channel STRING";

  public static final String RETAIL =
      "order_id STRING, customer_id STRING, product_id STRING, quantity INT,"
          + " unit_price DECIMAL(10,2), order_status STRING, order_date DATE";

  private Workbench() {}

  /** Code that may throw anything. */
  public interface Action {
    void run() throws Exception;
  }

  /** A dataset's path, for Spark's reader. */
  public static String path(String file) {
    return LabFolder.shown(LabFolder.current().file(file));
  }

  /** Runs {@code action}, and prints the chain of what it throws. */
  public static void causes(Action action) {
    try {
      action.run();
      print(List.of("Nothing was thrown."));
    } catch (Exception thrown) {
      print(Causes.of(thrown));
    }
  }

  private static void print(List<String> lines) {
    lines.forEach(System.out::println);
  }
}
