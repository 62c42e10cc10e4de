package lab.quarantine.message;

import static org.apache.commons.text.translate.JavaUnicodeEscaper.between;

import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.translate.CharSequenceTranslator;
import org.apache.commons.text.translate.EntityArrays;
import org.apache.commons.text.translate.LookupTranslator;

/** Makes a file's text safe to show to a person. */
public final class Excerpt {
  // These are the control characters, the invisible ones, and those that reverse text. The ready
  // escapeJava would also escape every letter outside ASCII.
  private static final CharSequenceTranslator ESCAPER =
      new LookupTranslator(EntityArrays.JAVA_CTRL_CHARS_ESCAPE)
          .with(
              between(0, 0x1F),
              between(0x7F, 0x9F),
              between(0xAD, 0xAD),
              between(0x200B, 0x200F),
              between(0x2028, 0x202E),
              between(0x2060, 0x206F),
              between(0xFEFF, 0xFEFF));

  private Excerpt() {}

  /** The first {@code length} characters, with control characters written as Java escapes. */
  public static String of(String text, int length) {
    boolean cut = text.codePointCount(0, text.length()) > length;
    String kept = cut ? text.substring(0, text.offsetByCodePoints(0, length)) + "..." : text;
    // The escaper is slow, and a dirty file has millions of values that do not need it.
    return StringUtils.isAsciiPrintable(kept) ? kept : ESCAPER.translate(kept);
  }
}
