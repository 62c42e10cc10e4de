package lab.harness.spark;

/** The messages of Spark's exceptions, for a view that names their condition by itself. */
public final class SparkErrorText {
  private SparkErrorText() {}

  /** One line of a message, without the condition and the SQLSTATE that Spark puts in it. */
  public static String withoutCodes(String line) {
    return line.replaceAll("^\\[[A-Z_.0-9]+] | *SQLSTATE: .*", "");
  }
}
