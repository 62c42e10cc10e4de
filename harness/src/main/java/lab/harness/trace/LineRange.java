package lab.harness.trace;

import java.io.Serializable;

/**
 * Asks for about {@code count} lines of a file, from line {@code from} on.
 *
 * @param isOnlyBroken asks for only the broken lines, each with the line above it to compare
 */
public record LineRange(long from, int count, boolean isOnlyBroken) implements Serializable {
  private static final int MAX_LINES = 200;

  public LineRange {
    count = Math.max(1, Math.min(count, MAX_LINES));
  }
}
