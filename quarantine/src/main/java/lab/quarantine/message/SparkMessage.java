package lab.quarantine.message;

/** Shortens Spark's error messages, which go on to quote plans, SQL states and settings. */
public final class SparkMessage {
  private SparkMessage() {}

  public static String of(Exception error) {
    String message = error.getMessage() == null ? error.toString() : error.getMessage();
    return message
        .strip()
        .lines()
        .findFirst()
        .orElse("")
        .replaceAll("^\\[[A-Z_.\\d]+] | (SQLSTATE:|Use `try_|If necessary set).*", "");
  }
}
