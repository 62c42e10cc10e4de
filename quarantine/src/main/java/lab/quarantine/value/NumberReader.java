package lab.quarantine.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.Optional;
import lab.quarantine.message.BadInput;
import lab.quarantine.read.Dialect;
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
  private final boolean trustsPoint;

  NumberReader(
      StructField field, Optional<String> pattern, Optional<Locale> locale, Dialect dialect) {
    column = field.name();
    type = field.dataType();
    formatText = pattern.orElse("");
    Locale symbols = locale.orElse(Locale.US);
    format = pattern.isPresent() ? compile(column, formatText, symbols) : null;
    spelling = locale.isPresent() || pattern.isPresent() ? NumberSpelling.of(symbols) : null;
    // 1.234 is a fraction, unless the column has no room for one like it, or the file has the
    // semicolons that come with a decimal comma.
    trustsPoint =
        dialect.separator() != ';'
            && (type instanceof DoubleType
                || type instanceof FloatType
                || type instanceof DecimalType decimal && decimal.scale() >= 3);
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
    return narrow(format == null ? parse(plain) : parse(plain, format));
  }

  /** Takes the pattern's currency sign, brackets and percent sign off, and reads the rest. */
  private BigDecimal parse(String text, DecimalFormat pattern) throws BadValue {
    String negative = between(pattern.getNegativePrefix(), text, pattern.getNegativeSuffix());
    String positive = between(pattern.getPositivePrefix(), text, pattern.getPositiveSuffix());
    if (negative == null && positive == null) {
      throw new BadValue("does not match the format " + formatText);
    }
    return parse(negative == null ? String.valueOf(positive) : "-" + negative)
        .divide(BigDecimal.valueOf(pattern.getMultiplier()));
  }

  private static @Nullable String between(String prefix, String text, String suffix) {
    String before = ValueReader.plain(prefix);
    String after = ValueReader.plain(suffix);
    return text.startsWith(before) && text.substring(before.length()).endsWith(after)
        ? text.substring(before.length(), text.length() - after.length()).strip()
        : null;
  }

  private BigDecimal parse(String text) throws BadValue {
    if (spelling != null) {
      BigDecimal number = spelling.parse(text);
      if (number == null) {
        String example = spelling == NumberSpelling.POINT ? "1,234.5" : "1.234,5";
        throw new BadValue("is not a number written like " + example);
      }
      return number;
    }
    BigDecimal point = NumberSpelling.POINT.parse(text);
    if (point != null && text.indexOf(',') < 0 && (trustsPoint || point.scale() != 3)) {
      return point;
    }
    BigDecimal comma = NumberSpelling.COMMA.parse(text);
    if (point != null && comma != null && point.compareTo(comma) != 0) {
      throw new BadValue(
          "is "
              + point.toPlainString()
              + " with --option locale=en-US, and "
              + comma.toPlainString()
              + " with --option locale=de-DE");
    }
    BigDecimal number = point == null ? comma : point;
    if (number == null) {
      throw new BadValue(
          text.chars().anyMatch(Character::isDigit)
              ? "is not a number; a currency or unit needs --format \"" + column + "=PATTERN\""
              : "is not a number");
    }
    return number;
  }

  private Object narrow(BigDecimal number) throws BadValue {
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
