package lab.harness.market;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import lab.harness.data.MarketContract.RejectReason;
import org.jspecify.annotations.Nullable;

/**
 * A line of a marketplace file, and where the contract sends it.
 *
 * @param bytes the line with one character for each byte, because some lines are not UTF-8
 * @param kind what is special about the line: a kind from the key, or one from {@link EdgeCases}
 * @param values the row's values in the clean table, if it has no {@code reason}
 */
public record MarketLine(
    String bytes,
    String kind,
    Milestone milestone,
    @Nullable RejectReason reason,
    List<String> values) {

  /** The line as Spark shows it. */
  public String text() {
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }

  /** Whether it is a row. The header and blank lines are not. */
  public boolean isRow() {
    return reason != null || !values.isEmpty();
  }
}
