package lab.quarantine.cli;

import java.io.PrintWriter;

/** One line that is drawn again and again, and wiped at the end. */
final class ProgressBar implements AutoCloseable {
  private static final int CELLS = 40;
  private static final String SPINNER = "|/-\\";

  private final PrintWriter terminal;
  private final boolean visible;
  private int frame;

  ProgressBar(PrintWriter terminal, boolean visible) {
    this.terminal = terminal;
    this.visible = visible;
    draw("Starting Spark...");
  }

  void show(double share) {
    int full = (int) (CELLS * Math.min(share, 1));
    String bar = "#".repeat(full) + "-".repeat(CELLS - full);
    char spinner = SPINNER.charAt(frame++ % SPINNER.length());
    draw("Reading [" + bar + "] " + (int) (100 * share) + "% " + spinner);
  }

  private void draw(String line) {
    if (visible) {
      terminal.print("\r" + line + "\u001B[K");
      terminal.flush();
    }
  }

  @Override
  public void close() {
    draw("");
  }
}
