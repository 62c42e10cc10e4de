package lab.quarantine.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.Optional;
import lab.quarantine.message.BadInput;
import lab.quarantine.read.Dialect;
import lab.quarantine.value.SpellingClue.Convention;
import org.apache.spark.sql.types.ByteType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.FloatType;
import org.apache.spark.sql.types.IntegerType;
import org.apache.spark.sql.types.ShortType;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;

/** Reads a number whose spelling has one meaning, into a type that holds every digit of it. */
final class NumberReader implements ValueReader {
  private final String column;
  private final DataType type;
  private final @Nullable DecimalFormat format;
  private final String formatText;
  private final @Nullable NumberSpelling spelling;
  private final SpellingClue.Choice choice;
  private final SpellingClue ambiguousPoint;
  private final SpellingClue ambiguousComma;

  NumberReader(
      StructField field,
      Optional<String> pattern,
      Optional<Locale> locale,
      Dialect dialect,
      SpellingClue.Choice choice) {
    this.choice = choice;
    column = field.name();
    type = field.dataType();
    formatText = pattern.orElse("");
    Locale symbols = locale.orElse(Locale.US);
    format = pattern.isPresent() ? compile(column, formatText, symbols) : null;
    spelling = locale.isPresent() || pattern.isPresent() ? NumberSpelling.of(symbols) : null;
    if (isBinary() || type instanceof DecimalType decimal && decimal.scale() >= 3) {
      ambiguousPoint =
          dialect.separator() == ';'
              ? SpellingClue.POINT_EITHER
              : SpellingClue.POINT_USUALLY_DECIMAL;
      ambiguousComma = SpellingClue.COMMA_EITHER;
    } else {
      ambiguousPoint = SpellingClue.POINT_NOT_DECIMAL;
      ambiguousComma = SpellingClue.COMMA_NOT_DECIMAL;
    }
  }

  private static DecimalFormat compile(String column, String pattern, Locale locale) {
    try {
      if (pattern.contains("0") || pattern.contains("#")) {
        return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(locale));
      }
      throw new IllegalArgumentException("It has no # or 0");
    } catch (IllegalArgumentException e) {
      throw new BadInput(
          "--format for %s is not a number pattern such as #,##0.00. %s. For a decimal comma,"
              + " keep the point in the pattern and add --option locale=de-DE.",
          column, e.getMessage());
    }
  }

  @Override
  public Object read(String text) throws BadValue {
    long whole =
        format == null && text.length() <= 18 ? ValueReader.digits(text, 0, text.length()) : -1;
    if (whole >= 0) {
      return narrow(BigDecimal.valueOf(whole));
    }
    String plain = ValueReader.plain(text);
    if (spelling == null) {
      return readInEitherSpelling(plain);
    }
    return narrow(format == null ? parse(plain, spelling) : parse(plain, spelling, format));
  }

  /** Takes the pattern's currency sign, brackets and percent sign off, and reads the rest. */
  private BigDecimal parse(String text, NumberSpelling digits, DecimalFormat pattern)
      throws BadValue {
    String negative = between(pattern.getNegativePrefix(), text, pattern.getNegativeSuffix());
    String positive = between(pattern.getPositivePrefix(), text, pattern.getPositiveSuffix());
    if (negative == null && positive == null) {
      throw new BadValue("does not match the format " + formatText);
    }
    return parse(negative == null ? String.valueOf(positive) : "-" + negative, digits)
        .divide(BigDecimal.valueOf(pattern.getMultiplier()));
  }

  private static @Nullable String between(String prefix, String text, String suffix) {
    String before = ValueReader.plain(prefix);
    String after = ValueReader.plain(suffix);
    return text.startsWith(before) && text.substring(before.length()).endsWith(after)
        ? text.substring(before.length(), text.length() - after.length()).strip()
        : null;
  }

  private static BigDecimal parse(String text, NumberSpelling spelling) throws BadValue {
    BigDecimal number = spelling.parse(text);
    if (number == null) {
      throw new BadValue(
          "is not a number written like " + example(spelling == NumberSpelling.POINT));
    }
    return number;
  }

  private Object readInEitherSpelling(String text) throws BadValue {
    boolean hasPoint = text.indexOf('.') >= 0;
    boolean hasComma = text.indexOf(',') >= 0;
    BigDecimal us = NumberSpelling.POINT.parse(text);
    if (us != null && !hasPoint && !hasComma) {
      return narrow(us);
    }
    if (us != null && hasPoint != hasComma && isAmbiguous(text, hasPoint ? '.' : ',')) {
      return switch (choice.choose(hasPoint ? ambiguousPoint : ambiguousComma)) {
        case US -> narrow(us);
        case EUROPEAN -> narrow(parse(text, NumberSpelling.COMMA));
        case UNSETTLED ->
            throw new BadValue(
                "is "
                    + us.toPlainString()
                    + " with --option locale=en-US, and "
                    + parse(text, NumberSpelling.COMMA).toPlainString()
                    + " with --option locale=de-DE");
      };
    }
    BigDecimal number = us == null ? NumberSpelling.COMMA.parse(text) : us;
    if (number == null) {
      throw new BadValue(
          text.chars().anyMatch(Character::isDigit)
              ? "is not a number; a currency or unit needs --format \"" + column + "=PATTERN\""
              : "is not a number");
    }
    // The value is made first, because one that does not fit its type is no clue.
    Object value = narrow(number);
    SpellingClue usClue = hasComma ? SpellingClue.THOUSANDS_COMMA : SpellingClue.DECIMAL_POINT;
    SpellingClue europeanClue =
        hasPoint ? SpellingClue.THOUSANDS_POINT : SpellingClue.DECIMAL_COMMA;
    if (choice.choose(us == null ? europeanClue : usClue) == Convention.UNSETTLED) {
      throw new BadValue(
          "is written like "
              + example(us != null)
              + ", but other numbers in its column like "
              + example(us == null)
              + "; choose one with --option locale=en-US or de-DE");
    }
    return value;
  }

  /** Whether a number's only mark is where a thousands mark could be, as in 1.234 or -123,456. */
  private static boolean isAmbiguous(String number, char mark) {
    int start = number.startsWith("-") || number.startsWith("+") ? 1 : 0;
    int at = number.length() - 4;
    return at > start
        && at <= start + 3
        && number.charAt(at) == mark
        && number.charAt(start) != '0'
        && ValueReader.digits(number, at + 1, number.length()) >= 0;
  }

  private static String example(boolean decimalPoint) {
    return decimalPoint ? "1,234.5" : "1.234,5";
  }

  private boolean isBinary() {
    return type instanceof DoubleType || type instanceof FloatType;
  }

  private Object narrow(BigDecimal number) throws BadValue {
    if (NumberSpelling.looksRounded(number) && !isBinary()) {
      throw new BadValue(
          "has lost its last digits, as when a spreadsheet shortens a long id; export the column as text, or use DOUBLE if it is a measurement");
    }
    try {
      if (type instanceof IntegerType) {
        return number.intValueExact();
      } else if (type instanceof DecimalType decimal) {
        return Decimal.apply(
            number.setScale(decimal.scale()), decimal.precision(), decimal.scale());
      } else if (type instanceof DoubleType) {
        return nearest(number, number.doubleValue(), 15);
      } else if (type instanceof FloatType) {
        return nearest(number, number.floatValue(), 6);
      } else if (type instanceof ShortType) {
        return number.shortValueExact();
      } else if (type instanceof ByteType) {
        return number.byteValueExact();
      }
      return number.longValueExact();
    } catch (ArithmeticException e) {
      throw new BadValue("does not fit " + type.sql() + " without a change");
    }
  }

  /** No binary fraction is exactly 0.1, so it is enough that the written digits come back. */
  private static Number nearest(BigDecimal number, Number binary, int safeDigits) {
    boolean kept =
        number.precision() <= safeDigits && Math.abs(number.scale()) < 30
            || Double.isFinite(binary.doubleValue())
                && (number.compareTo(new BigDecimal(binary.toString())) == 0
                    || number.compareTo(
                            new BigDecimal(binary.doubleValue())
                                .round(new MathContext(number.precision())))
                        == 0);
    if (!kept) {
      throw new ArithmeticException();
    }
    return binary;
  }
}
