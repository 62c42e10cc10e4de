package lab.quarantine.validate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One thing that is wrong with a record. The code is a {@link Code} or a rule's name. */
public record Reason(String code, @Nullable String column, @Nullable String value, String message) {

  /** The ways in which a record can fail to parse. */
  public enum Code {
    TOO_FEW_FIELDS,
    TOO_MANY_FIELDS,
    BAD_VALUE,
    BAD_QUOTE,
    BAD_ENCODING,
    RECORD_TOO_LONG;

    public static boolean isCode(String name) {
      return Arrays.stream(values()).anyMatch(fault -> fault.name().equalsIgnoreCase(name));
    }

    Reason at(@Nullable String column, @Nullable String value, String message) {
      return new Reason(name(), column, value, message);
    }
  }
}
