package lab.runner.instructor.intake;

/** A submission that needs a person's eye before it can be scored. The message says why. */
final class Unusable extends Exception {
  private static final long serialVersionUID = 1;

  Unusable(String message) {
    super(message);
  }
}
