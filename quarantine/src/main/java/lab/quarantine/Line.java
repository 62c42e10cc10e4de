package lab.quarantine;

/** One physical line. The text has no line end; {@code ending} is the one it had. */
record Line(Position start, int bytes, String text, String ending, Damage damage) {

  /** What can be wrong with text before it is read as CSV. */
  enum Damage {
    NONE,
    /** The text holds {@link Undecodable} bytes. */
    UNDECODABLE,
    /** The text is only the line's beginning. */
    TOO_LONG
  }
}
