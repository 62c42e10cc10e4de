package lab.quarantine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One thing that is wrong with a record. The code is a {@link Fault} or a rule's name. */
record Reason(String code, @Nullable String column, @Nullable String value, String message) {

  /** The ways in which a record can fail to parse. */
  enum Fault {
    TOO_FEW_FIELDS,
    TOO_MANY_FIELDS,
    BAD_VALUE,
    BAD_QUOTE,
    BAD_ENCODING,
    RECORD_TOO_LONG;

    static boolean isCode(String name) {
      return Arrays.stream(values()).anyMatch(fault -> fault.name().equalsIgnoreCase(name));
    }

    Reason at(@Nullable String column, @Nullable String value, String message) {
      return new Reason(name(), column, value, message);
    }
  }
}
