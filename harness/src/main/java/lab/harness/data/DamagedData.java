package lab.harness.data;

/**
 * A data file or its key is missing or changed, so no verdict on the student's code is possible.
 */
public final class DamagedData extends RuntimeException {
  private static final long serialVersionUID = 1;

  DamagedData(String message) {
    super(message);
  }
}
