package lab.quarantine.value;

/** A field that its column cannot hold as written. The message continues "the value …". */
public final class BadValue extends Exception {
  private static final long serialVersionUID = 1;

  BadValue(String message) {
    // A dirty file throws millions of these, and a stack trace is most of an exception's cost.
    super(message, null, false, false);
  }
}
