package lab.quarantine.value;

import static java.lang.Integer.parseInt;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lab.quarantine.value.SpellingClue.Convention;
import org.jspecify.annotations.Nullable;

/** The spellings of dates and times that need no {@code --format}. */
final class CommonDates implements ParsedTime.Spelling {
  private static final String TIME =
      "(?:(?:T|,? +)(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)"
          + "(?:[.,](?<fraction>\\d{1,9}))?)?(?: ?(?<half>[AaPp])[Mm])?"
          + "(?: ?(?<zone>Z|UTC|GMT|[+-]\\d\\d(?::?\\d\\d)?))?)?";

  private static final List<Pattern> ORDERED =
      List.of(
          withTime("(?<year>\\d{4})([-/.])(?<month>\\d\\d?)\\2(?<day>\\d\\d?)"),
          withTime("(?<year>(?:19|20)\\d\\d)(?<month>\\d\\d)(?<day>\\d\\d)"),
          withTime("(?<year>\\d{4})[年년] ?(?<month>\\d\\d?)[月월] ?(?<day>\\d\\d?)[日일]"),
          withTime("(?<day>\\d\\d?)\\.?[-/ ]?(?<month>\\p{L}+)[.,]?[-/ ]?(?<year>\\d{4})"),
          withTime("(?<month>\\p{L}+)\\.? (?<day>\\d\\d?),? (?<year>\\d{4})"));

  private static final Pattern EITHER_ORDER =
      withTime("(?<first>\\d\\d?)(?<mark>[-/.])(?<other>\\d\\d?)\\k<mark>(?<year>\\d{4})");

  private final String column;
  private final Convention order;
  private final SpellingClue.Choice choice;
  private final Map<String, Integer> months = new HashMap<>(Map.of("sept", 9));

  CommonDates(String column, Optional<Locale> locale, SpellingClue.Choice choice) {
    this.choice = choice;
    this.column = column;
    order = locale.map(CommonDates::orderIn).orElse(Convention.UNSETTLED);
    for (Locale language : List.of(Locale.US, locale.orElse(Locale.US))) {
      for (Month month : Month.values()) {
        for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT)) {
          String name = month.getDisplayName(style, language).replace(".", "");
          months.put(name.toLowerCase(Locale.ROOT), month.getValue());
        }
      }
    }
  }

  private static Pattern withTime(String date) {
    return Pattern.compile(date + TIME);
  }

  private static Convention orderIn(Locale locale) {
    String usual =
        DateTimeFormatterBuilder.getLocalizedDateTimePattern(
            FormatStyle.SHORT, null, IsoChronology.INSTANCE, locale);
    return usual.startsWith("d")
        ? Convention.EUROPEAN
        : usual.startsWith("M") ? Convention.US : Convention.UNSETTLED;
  }

  @Override
  public ParsedTime parse(String text) throws BadValue {
    try {
      LocalDateTime iso = iso(text);
      return iso == null ? anySpelling(ValueReader.plain(text)) : new ParsedTime(iso, null);
    } catch (DateTimeException e) {
      throw new BadValue("is not a real date or time");
    }
  }

  /** Most files say 2026-10-12 or 2026-10-12 10:11:12, which is quicker read without a regex. */
  private static @Nullable LocalDateTime iso(String text) {
    boolean timed =
        text.length() == 19
            && (text.charAt(10) == ' ' || text.charAt(10) == 'T')
            && text.charAt(13) == ':'
            && text.charAt(16) == ':';
    if (!timed && text.length() != 10 || text.charAt(4) != '-' || text.charAt(7) != '-') {
      return null;
    }
    int year = (int) ValueReader.digits(text, 0, 4);
    int month = (int) ValueReader.digits(text, 5, 7);
    int day = (int) ValueReader.digits(text, 8, 10);
    int hour = timed ? (int) ValueReader.digits(text, 11, 13) : 0;
    int minute = timed ? (int) ValueReader.digits(text, 14, 16) : 0;
    int second = timed ? (int) ValueReader.digits(text, 17, 19) : 0;
    return (year | month | day | hour | minute | second) < 0
        ? null
        : LocalDateTime.of(year, month, day, hour, minute, second);
  }

  private ParsedTime anySpelling(String text) throws BadValue {
    for (Pattern spelling : ORDERED) {
      Matcher match = spelling.matcher(text);
      if (match.matches()) {
        return moment(match, month(match.group("month")), parseInt(match.group("day")));
      }
    }
    Matcher match = EITHER_ORDER.matcher(text);
    if (!match.matches()) {
      throw new BadValue(
          "is not a whole date; another spelling needs --format \"" + column + "=PATTERN\"");
    }
    int first = parseInt(match.group("first"));
    int other = parseInt(match.group("other"));
    if (order != Convention.UNSETTLED || first == other) {
      return order == Convention.EUROPEAN
          ? moment(match, other, first)
          : moment(match, first, other);
    }
    if (first <= 12 && other <= 12) {
      return switch (choice.choose(SpellingClue.EITHER_DATE)) {
        case US -> moment(match, first, other);
        case EUROPEAN -> moment(match, other, first);
        case UNSETTLED -> throw ambiguous(match);
      };
    }
    // The date is made first, because one that does not exist is no clue.
    boolean dayFirst = first > 12;
    ParsedTime time = dayFirst ? moment(match, other, first) : moment(match, first, other);
    if (choice.choose(dayFirst ? SpellingClue.DAY_FIRST : SpellingClue.MONTH_FIRST)
        == Convention.UNSETTLED) {
      throw new BadValue(
          "has the "
              + (dayFirst ? "day" : "month")
              + " first, unlike other dates in its column; choose one order with --option"
              + " locale=en-GB (day first) or en-US (month first)");
    }
    return time;
  }

  private BadValue ambiguous(Matcher match) {
    String dayFirst = "--option locale=en-GB";
    String monthFirst = "--option locale=en-US";
    if (match.group("hour") == null) {
      String flag = " or --format \"" + column + "=";
      dayFirst += flag + String.join(match.group("mark"), "d", "M", "yyyy\"");
      monthFirst += flag + String.join(match.group("mark"), "M", "d", "yyyy\"");
    }
    return new BadValue(
        "has the day first with " + dayFirst + ", and the month first with " + monthFirst);
  }

  private int month(String text) throws BadValue {
    if (Character.isDigit(text.charAt(0))) {
      return parseInt(text);
    }
    Integer month = months.get(text.toLowerCase(Locale.ROOT));
    if (month == null) {
      throw new BadValue("has an unknown month; another language needs --option locale");
    }
    return month;
  }

  private static ParsedTime moment(Matcher match, int month, int day) {
    LocalDate date = LocalDate.of(parseInt(match.group("year")), month, day);
    String zone = match.group("zone");
    return new ParsedTime(
        date.atTime(match.group("hour") == null ? LocalTime.MIDNIGHT : time(match)),
        zone == null ? null : ZoneId.of(zone));
  }

  private static LocalTime time(Matcher match) {
    int hour = parseInt(match.group("hour"));
    String half = match.group("half");
    if (half != null) {
      if (hour < 1 || hour > 12) {
        throw new DateTimeException("Not an hour of a twelve-hour clock");
      }
      hour = hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
    }
    String nanos = Objects.toString(match.group("fraction"), "") + "000000000";
    return LocalTime.of(
        hour,
        parseInt(match.group("minute")),
        parseInt(Objects.toString(match.group("second"), "0")),
        parseInt(nanos.substring(0, 9)));
  }
}
