package lab.instructor.sandbox;

import lab.harness.text.LabError;

/** Notices Ctrl-C, which removes the temporary folders while other threads still use them. */
public final class Interruption {
  private Interruption() {}

  /** Throws a {@link LabError} once this JVM has begun to end. */
  public static void check() {
    try {
      Runtime.getRuntime().removeShutdownHook(new Thread());
    } catch (IllegalStateException ending) {
      throw new LabError("Stopped. To go on from here, run the same command again.");
    }
  }
}
