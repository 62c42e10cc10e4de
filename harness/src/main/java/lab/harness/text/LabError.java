package lab.harness.text;

/** The request cannot be met. The message says what is wrong, where, and what to do about it. */
public final class LabError extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** It has no stack trace, so that JShell prints the message alone. */
  public LabError(String message) {
    super(message, null, false, false);
  }
}
