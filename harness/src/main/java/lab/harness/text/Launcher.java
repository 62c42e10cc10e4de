package lab.harness.text;

import java.io.File;

/** How messages name the lab's launcher. */
public final class Launcher {
  /** As this system's shells take it: {@code ./lab}, or {@code .\lab} on Windows. */
  public static final String LAB = "." + File.separator + "lab";

  private Launcher() {}
}
