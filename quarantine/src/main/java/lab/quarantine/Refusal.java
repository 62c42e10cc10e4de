package lab.quarantine;

import java.util.Locale;
import lab.quarantine.message.BadInput;
import org.jspecify.annotations.Nullable;

/** Input that the job will not work on. The message says what, where, and what to do. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes a format string and its values. */
  public Refusal(String template, @Nullable Object... values) {
    super(String.format(Locale.ROOT, template, values));
  }

  Refusal(BadInput cause) {
    super(cause.getMessage(), cause);
  }
}
