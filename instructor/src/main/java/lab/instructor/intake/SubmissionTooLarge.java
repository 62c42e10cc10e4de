package lab.instructor.intake;

/** A submission that needs a person's eye before it can be scored. The message says why. */
final class SubmissionTooLarge extends Exception {
  private static final long serialVersionUID = 1;

  SubmissionTooLarge(String message) {
    super(message);
  }
}
