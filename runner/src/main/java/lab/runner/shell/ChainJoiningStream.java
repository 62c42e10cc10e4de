package lab.runner.shell;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;

/**
 * Moves a dot from the start of a line to the end of the line before it. JShell runs a line as soon
 * as it is complete, and would reject the rest of the chain.
 */
final class ChainJoiningStream extends InputStream {
  private static final Pattern LEADING_DOT =
      Pattern.compile("(?m)[ \t]*(//[^\"\n]*)?\\R([ \t]*)\\.(?=[A-Za-z])");

  private final InputStream source;
  private InputStream joined = InputStream.nullInputStream();

  ChainJoiningStream(InputStream source) {
    this.source = source;
  }

  /** It joins the text that has arrived together, and does not wait for more. */
  @Override
  public int read() throws IOException {
    if (joined.available() == 0) {
      int first = source.read();
      if (first == -1) {
        return -1;
      }
      // Latin-1 keeps every byte as it is, whatever the text's real encoding.
      String text = (char) first + new String(source.readNBytes(source.available()), ISO_8859_1);
      joined =
          new ByteArrayInputStream(
              LEADING_DOT.matcher(text).replaceAll(".\n$2").getBytes(ISO_8859_1));
    }
    return joined.read();
  }
}
