package lab.quarantine.draft;

import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import lab.quarantine.value.BadValue;
import lab.quarantine.value.NumberSpelling;
import lab.quarantine.value.SpellingClue;
import lab.quarantine.value.TimeReader;
import lab.quarantine.value.ValueReader;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;

/** Counts the kinds of value in one column, and proposes the type that most of them fit. */
final class ColumnProfile {
  private static final Pattern ID_NAME =
      Pattern.compile(
          "(.*[\\W_])?(?i:id|code|key|no|nr|zip|zipcode|postcode|phone|ean|upc|isbn|sku|barcode)\\.?"
              + "|.*\\p{Ll}(Id|ID|Code|No)|(?i:id[\\W_].*|(.*[\\W_])number)");

  /** A leading zero or plus sign, which a number would lose, or more digits than a count has. */
  private static final Pattern ID_VALUE = Pattern.compile("0\\d+|\\+\\d{7,}|\\d{12,}");

  private static final Set<String> NULL_WORDS =
      Set.of("NA", "N/A", "n/a", "#N/A", "NULL", "null", "None", "NaN", "\\N", "-");
  private static final Pattern BOOLEAN = Pattern.compile("(?i)true|false|yes|no");
  private static final int ENOUGH_TEXT = 1_000;
  private static final int MAX_DECIMAL_PLACES = 6;

  private final String name;
  private final ValueReader dateReader;
  private final ValueReader timestampReader;
  private final List<Numbers> spellings;
  private long values;
  private long texts;
  private long booleans;
  private long dates;
  private long timestamps;
  private @Nullable String idExample;
  private @Nullable String nullWord;
  private @Nullable String roundedExample;

  ColumnProfile(String name, Optional<Locale> locale) {
    this.name = name;
    dateReader = timeReader(DataTypes.DateType, locale);
    timestampReader = timeReader(DataTypes.TimestampType, locale);
    spellings =
        locale
            .map(one -> List.of(NumberSpelling.of(one)))
            .orElse(List.of(NumberSpelling.POINT, NumberSpelling.COMMA))
            .stream()
            .map(Numbers::new)
            .toList();
  }

  private static ValueReader timeReader(DataType type, Optional<Locale> locale) {
    var column = new StructField("", type, true, Metadata.empty());
    return new TimeReader(
        column, Optional.empty(), locale, ZoneOffset.UTC, SpellingClue::possibleReading);
  }

  void add(String field, long line) {
    if (texts > ENOUGH_TEXT && 4 * texts > 3 * values) {
      return;
    }
    String text = ValueReader.plain(field);
    if (text.isEmpty() || NULL_WORDS.contains(text)) {
      nullWord = text.isEmpty() ? nullWord : text;
      return;
    }
    values++;
    boolean number = false;
    for (Numbers numbers : spellings) {
      number |= numbers.add(text);
    }
    if (idExample == null && ID_VALUE.matcher(text).matches()) {
      idExample = "line " + line + " has " + text;
    }
    if (roundedExample == null && number && text.contains("E+")) {
      roundedExample = "line " + line + " has " + text;
    }
    // 20261012 is both a number and a date.
    if ((!number || text.length() == 8) && reads(timestampReader, text)) {
      timestamps++;
      dates += reads(dateReader, text) ? 1 : 0;
    } else if (BOOLEAN.matcher(text).matches()) {
      booleans++;
    } else if (!number) {
      texts++;
    }
  }

  private static boolean reads(ValueReader reader, String text) {
    try {
      reader.read(text);
      return true;
    } catch (BadValue e) {
      return false;
    }
  }

  String name() {
    return name;
  }

  boolean hasNumberOrDate() {
    return timestamps > 0 || numbers().count > 0;
  }

  /** The column's type, as DDL. */
  String type() {
    if (whyId().isPresent()) {
      return "STRING";
    }
    if (isMost(numbers().count) && numbers().count > timestamps) {
      return numbers().type();
    }
    if (isMost(timestamps)) {
      return dates == timestamps ? "DATE" : "TIMESTAMP";
    }
    return isMost(booleans) ? "BOOLEAN" : "STRING";
  }

  /** Why a column of numbers is kept as text, if it is. */
  Optional<String> whyId() {
    if (!isMost(numbers().count)) {
      return Optional.empty();
    }
    return hasIdName()
        ? Optional.of("its name suggests an id or a code")
        : Optional.ofNullable(idExample);
  }

  /** In a column of ids, where a spreadsheet wrote one like 4.00638E+12. */
  Optional<String> roundedId() {
    return whyId().map(why -> roundedExample);
  }

  /** A word such as NA that is in the column, though the column is not text. */
  Optional<String> nullWord() {
    return Optional.ofNullable(type().equals("STRING") ? null : nullWord);
  }

  private boolean hasIdName() {
    return ID_NAME.matcher(name).matches();
  }

  private boolean isMost(long count) {
    return 2 * count > values;
  }

  private Numbers numbers() {
    return Collections.max(spellings, Comparator.comparingLong(numbers -> numbers.count));
  }

  /** The values that are numbers with one decimal mark. */
  private static final class Numbers {
    private final NumberSpelling spelling;
    private long count;
    private int wholeDigits;
    private int places;
    private boolean exponent;

    Numbers(NumberSpelling spelling) {
      this.spelling = spelling;
    }

    boolean add(String text) {
      BigDecimal number = spelling.parse(text);
      if (number != null) {
        count++;
        wholeDigits = Math.max(wholeDigits, number.precision() - number.scale());
        places = Math.max(places, number.scale());
        exponent |= NumberSpelling.looksRounded(number);
      }
      return number != null;
    }

    /** Each type leaves room for larger values in later deliveries. */
    String type() {
      if (exponent || places > MAX_DECIMAL_PLACES) {
        return "DOUBLE";
      }
      if (places == 0 && wholeDigits <= 16) {
        return wholeDigits <= 7 ? "INT" : "BIGINT";
      }
      return "DECIMAL(" + (wholeDigits + places <= 16 ? 18 : 38) + "," + places + ")";
    }
  }
}
