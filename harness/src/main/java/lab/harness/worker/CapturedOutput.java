package lab.harness.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Holds the start of what an attempt prints, so that printing in a loop fills no memory. */
public final class CapturedOutput extends OutputStream {
  /** What stands in place of output that was too long. */
  public static final String CUT = "\n(The rest of the output is left out.)\n";

  private static final int MAX_BYTES = 32_000;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private boolean cut;

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    int room = Math.min(length, MAX_BYTES - kept.size());
    kept.write(bytes, offset, room);
    cut |= room < length;
  }

  /** What was printed since the last call. */
  public synchronized String take() {
    String text = kept.toString(UTF_8) + (cut ? CUT : "");
    kept.reset();
    cut = false;
    return text;
  }
}
