package lab.generator;

/** The generator will not do what was asked. The message says why, and nothing was written. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(message);
  }
}
