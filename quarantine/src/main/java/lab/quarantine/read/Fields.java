package lab.quarantine.read;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A record's fields. An empty field is null, and {@code ""} is the empty string. Unless the quoting
 * is valid, the values are those before the field at fault.
 *
 * @param quotedNullValues the positions of the fields that hold the {@code nullValue} in quotes
 */
public record Fields(
    List<@Nullable String> values, Quoting quoting, Set<Integer> quotedNullValues) {

  Fields(List<@Nullable String> values, Quoting quoting) {
    this(values, quoting, Set.of());
  }

  /** How the text's quotes pair up. */
  public enum Quoting {
    VALID,
    /** The last field's quote has not closed, though a later line may close it. */
    OPEN,
    BROKEN,
    /** The quotes may hold a text of several lines, or be two stray quotes in separate records. */
    AMBIGUOUS
  }

  public int size() {
    return values.size();
  }

  /** The field at a position, which may lie past the end. */
  public @Nullable String get(int position) {
    return position < values.size() ? values.get(position) : null;
  }

  public boolean isBlank(int position) {
    String value = get(position);
    return value == null || value.isBlank();
  }

  /** Whether every field from this position on is empty, or only spaces. */
  public boolean isBlankFrom(int position) {
    for (int i = position; i < size(); i++) {
      if (!isBlank(i)) {
        return false;
      }
    }
    return true;
  }

  boolean isBlank() {
    return quoting == Quoting.VALID && isBlankFrom(0);
  }
}
