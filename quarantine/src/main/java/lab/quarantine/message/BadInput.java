package lab.quarantine.message;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Input that a step cannot work on. The message says what is wrong, where, and what to do. Callers
 * of the job receive it as a {@code Refusal}.
 */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes a format string and its values. */
  public BadInput(String template, @Nullable Object... values) {
    super(String.format(Locale.ROOT, template, values));
  }
}
