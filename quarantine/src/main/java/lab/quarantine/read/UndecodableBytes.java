package lab.quarantine.read;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.HexFormat;

/**
 * Keeps bytes that are not text inside a string, so that they can be traced to a field and shown.
 * Each becomes half a surrogate pair, which no decoder ever yields.
 */
public final class UndecodableBytes {
  private static final int BASE = 0xDC00;

  private UndecodableBytes() {}

  static String decode(ByteBuffer bytes, Charset charset) {
    CharsetDecoder decoder = charset.newDecoder();
    CharBuffer text = CharBuffer.allocate(2 * bytes.remaining());
    CoderResult result = decoder.decode(bytes, text, true);
    while (result.isError()) {
      // A decoder may blame the next byte too, though it is a valid separator or quote.
      int count = Math.min(result.length(), LineReader.unitBytes(charset));
      for (int i = 0; i < count; i++) {
        text.put((char) (BASE + Byte.toUnsignedInt(bytes.get())));
      }
      result = decoder.decode(bytes, text, true);
    }
    return text.flip().toString();
  }

  public static boolean in(String text) {
    return text.codePoints().anyMatch(UndecodableBytes::isByte);
  }

  /** The text with each such byte spelled as {@code \xE9}. */
  public static String show(String text) {
    var shown = new StringBuilder();
    for (int point : text.codePoints().toArray()) {
      if (isByte(point)) {
        shown.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) point));
      } else {
        shown.appendCodePoint(point);
      }
    }
    return shown.toString();
  }

  private static boolean isByte(int codePoint) {
    return codePoint >= BASE && codePoint <= BASE + 0xFF;
  }
}
