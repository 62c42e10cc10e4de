package lab.quarantine.read;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record's fields. An empty field is null, and {@code ""} is the empty string. Unless the quoting
 * is valid, the values are those before the field at fault.
 */
public record Fields(List<@Nullable String> values, Quoting quoting) {

  /** How the text's quotes pair up. */
  public enum Quoting {
    VALID,
    /** The last field's quote has not closed, though a later line may close it. */
    OPEN,
    BROKEN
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

  /** Whether the record is an empty line, or only separators and spaces. */
  public boolean isBlank() {
    for (int i = 0; i < size(); i++) {
      if (!isBlank(i)) {
        return false;
      }
    }
    return quoting == Quoting.VALID;
  }
}
