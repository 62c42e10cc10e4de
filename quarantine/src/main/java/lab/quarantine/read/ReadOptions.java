package lab.quarantine.read;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import lab.quarantine.message.BadInput;
import lab.quarantine.read.Dialect.MultiLine;
import org.apache.commons.lang3.LocaleUtils;

/**
 * A contract's options, parsed.
 *
 * @param dialects the ways in which a file may be written: one for each separator to try
 */
public record ReadOptions(
    boolean header,
    List<Dialect> dialects,
    Charset encoding,
    Optional<Locale> locale,
    Optional<ZoneId> timeZone,
    boolean keepTotals) {

  private static final List<String> KEYS =
      List.of(
          "header",
          "sep",
          "quote",
          "escape",
          "comment",
          "multiLine",
          "encoding",
          "locale",
          "timeZone",
          "nullValue",
          "trim",
          "keepTotals");
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  /** Windows programs write these larger character sets, but call them by the standard's name. */
  private static final Map<String, String> AS_WINDOWS_WRITES =
      Map.of(
          "Shift_JIS", "windows-31j",
          "EUC-KR", "x-windows-949",
          "GB2312", "GBK",
          "Big5", "x-windows-950",
          "ISO-8859-1", "windows-1252",
          // With no byte-order mark, Java would take UTF-16 as big-endian.
          "UTF-16", "UTF-16LE");

  public static ReadOptions parse(Map<String, String> given) {
    var text = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
    text.putAll(given);
    for (String key : text.keySet()) {
      if (KEYS.stream().noneMatch(key::equalsIgnoreCase)) {
        throw new BadInput("There is no option %s. Use %s.", key, String.join(", ", KEYS));
      }
    }
    return new ReadOptions(
        read(text, "header", ReadOptions::flag, "true or false").orElse(true),
        dialects(text),
        read(text, "encoding", ReadOptions::encoding, "a name such as windows-1252 or Shift_JIS")
            .orElse(StandardCharsets.UTF_8),
        read(text, "locale", ReadOptions::locale, "a language and country, such as en-GB or de-DE"),
        read(text, "timeZone", ZoneId::of, "a zone such as UTC or Europe/Paris"),
        read(text, "keepTotals", ReadOptions::flag, "true or false").orElse(false));
  }

  private static List<Dialect> dialects(Map<String, String> text) {
    String expected = "one punctuation mark, or nothing";
    int quote = read(text, "quote", ReadOptions::mark, expected).orElse((int) '"');
    int escape =
        read(text, "escape", ReadOptions::mark, expected)
            .filter(mark -> mark != Dialect.NONE)
            .orElse(quote);
    int comment = read(text, "comment", ReadOptions::mark, expected).orElse(Dialect.NONE);
    boolean trim = read(text, "trim", ReadOptions::flag, "true or false").orElse(false);
    MultiLine multiLine =
        read(text, "multiLine", ReadOptions::flag, "true or false")
            .map(allowed -> allowed ? MultiLine.ALWAYS : MultiLine.NEVER)
            .orElse(MultiLine.UNLESS_AMBIGUOUS);
    String nullValue = text.get("nullValue");
    List<Dialect> dialects =
        read(text, "sep", ReadOptions::separator, "one punctuation mark, or tab")
            .map(List::of)
            .orElse(SEPARATORS)
            .stream()
            .filter(sep -> sep != quote && sep != escape && sep != comment)
            .map(
                sep ->
                    new Dialect(
                        sep,
                        trim,
                        quote,
                        escape,
                        comment,
                        nullValue,
                        quote == Dialect.NONE ? MultiLine.NEVER : multiLine))
            .toList();
    if (dialects.isEmpty() || comment != Dialect.NONE && comment == quote) {
      throw new BadInput(
          "The options sep, quote and comment need a different mark each, and escape cannot be sep.");
    }
    return dialects;
  }

  private static <T> Optional<T> read(
      Map<String, String> text, String key, Function<String, T> parser, String expected) {
    try {
      return Optional.ofNullable(text.get(key)).map(parser);
    } catch (IllegalArgumentException | DateTimeException e) {
      throw new BadInput("--option %s cannot be \"%s\". Give %s.", key, text.get(key), expected);
    }
  }

  private static boolean flag(String text) {
    require(text.matches("(?i)true|false"));
    return Boolean.parseBoolean(text);
  }

  private static char separator(String text) {
    if (text.equals("tab") || text.equals("\\t")) {
      return '\t';
    }
    require(!text.isEmpty());
    return (char) mark(text);
  }

  private static int mark(String text) {
    require(text.length() <= 1 && text.matches("[^\\p{Alnum} \r\n]?"));
    return text.isEmpty() ? Dialect.NONE : text.charAt(0);
  }

  private static Charset encoding(String name) {
    String standard = Charset.forName(name).name();
    Charset charset = Charset.forName(AS_WINDOWS_WRITES.getOrDefault(standard, standard));
    require(LineReader.supports(charset));
    return charset;
  }

  private static Locale locale(String tag) {
    Locale locale = Locale.forLanguageTag(tag.replace('_', '-'));
    require(!locale.getLanguage().isEmpty() && LocaleUtils.isAvailableLocale(locale));
    return locale;
  }

  private static void require(boolean valid) {
    if (!valid) {
      throw new IllegalArgumentException();
    }
  }
}
