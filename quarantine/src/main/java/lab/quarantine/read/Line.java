package lab.quarantine.read;

/** One physical line. The text has no line end; {@code ending} is the one it had. */
public record Line(LinePosition start, int bytes, String text, String ending, Damage damage) {

  Line withText(String other) {
    return new Line(start, bytes, other, ending, damage);
  }

  /** What can be wrong with text before it is read as CSV. */
  public enum Damage {
    NONE,
    /** The text holds {@link UndecodableBytes} bytes. */
    UNDECODABLE,
    /** The text is only the line's beginning. */
    TOO_LONG
  }
}
