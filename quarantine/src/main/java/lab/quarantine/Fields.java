package lab.quarantine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record's fields. An empty field is null, and {@code ""} is the empty string. Unless the quoting
 * is sound, the values are those before the field at fault.
 */
record Fields(List<@Nullable String> values, Quoting quoting) {

  /** How the text's quotes pair up. */
  enum Quoting {
    SOUND,
    /** The last field's quote has not closed, though a later line may close it. */
    OPEN,
    BROKEN
  }

  int size() {
    return values.size();
  }

  /** The field at a position, which may lie past the end. */
  @Nullable String get(int position) {
    return position < values.size() ? values.get(position) : null;
  }

  boolean isBlank(int position) {
    String value = get(position);
    return value == null || value.isBlank();
  }

  /** Whether the record is an empty line, or only separators and spaces. */
  boolean isBlank() {
    for (int i = 0; i < size(); i++) {
      if (!isBlank(i)) {
        return false;
      }
    }
    return quoting == Quoting.SOUND;
  }
}
