package lab.runner.course;

/** The request cannot be met. The message says what is wrong, where, and what to do about it. */
public final class LabError extends RuntimeException {
  private static final long serialVersionUID = 1;

  public LabError(String message) {
    super(message);
  }
}
