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
import org.apache.commons.lang3.LocaleUtils;

/** A contract's options, parsed. */
public record ReadOptions(
    boolean header,
    Optional<Character> separator,
    Charset encoding,
    Optional<Locale> locale,
    Optional<ZoneId> timeZone,
    Optional<String> nullValue,
    boolean trim) {

  private static final List<String> KEYS =
      List.of("header", "sep", "encoding", "locale", "timeZone", "nullValue", "trim");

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
        read(text, "sep", ReadOptions::separator, "one punctuation mark, or tab"),
        read(text, "encoding", ReadOptions::encoding, "a name such as windows-1252 or Shift_JIS")
            .orElse(StandardCharsets.UTF_8),
        read(text, "locale", ReadOptions::locale, "a language and country, such as en-GB or de-DE"),
        read(text, "timeZone", ZoneId::of, "a zone such as UTC or Europe/Paris"),
        Optional.ofNullable(text.get("nullValue")),
        read(text, "trim", ReadOptions::flag, "true or false").orElse(false));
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
    require(text.matches("[^\\p{Alnum}\" \r\n]") && text.length() == 1);
    return text.charAt(0);
  }

  private static Charset encoding(String name) {
    // Java takes UTF-16 with no byte-order mark as big-endian, but Windows writes the other.
    Charset charset = Charset.forName(name.equalsIgnoreCase("UTF-16") ? "UTF-16LE" : name);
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
