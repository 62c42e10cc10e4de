package lab.shell;

/** Why a question cannot be answered, in one line. It has no stack trace for JShell to print. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Refusal(String reason) {
    super(reason, null, false, false);
  }
}
