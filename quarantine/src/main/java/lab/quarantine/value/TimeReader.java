package lab.quarantine.value;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Locale;
import java.util.Optional;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.TimestampNTZType;
import org.apache.spark.sql.types.TimestampType;

/** Reads a date as days since 1970, or a timestamp as microseconds, if nothing is lost by it. */
public final class TimeReader implements ValueReader {
  private final DataType type;
  private final ParsedTime.Spelling spelling;
  private final ZoneId zone;
  private final ZoneRules zoneRules;

  public TimeReader(
      StructField field,
      Optional<String> pattern,
      Optional<Locale> locale,
      ZoneId zone,
      SpellingClue.Choice choice) {
    type = field.dataType();
    spelling =
        pattern.isPresent()
            ? new DatePattern(field.name(), pattern.get(), locale.orElse(Locale.US), zone)
            : new CommonDates(field.name(), locale, choice);
    this.zone = zone;
    zoneRules = zone.getRules();
  }

  static boolean reads(DataType type) {
    return type instanceof DateType
        || type instanceof TimestampType
        || type instanceof TimestampNTZType;
  }

  @Override
  public Object read(String text) throws BadValue {
    ParsedTime moment = spelling.parse(text);
    LocalDateTime clock = moment.clock();
    if (clock.getYear() < 1 || clock.getYear() > 9999) {
      throw new BadValue("is outside the years 1 to 9999");
    }
    if (type instanceof DateType) {
      if (!clock.toLocalTime().equals(LocalTime.MIDNIGHT)) {
        throw new BadValue("has a time of day, which DATE would drop; use TIMESTAMP");
      }
      return (int) clock.toLocalDate().toEpochDay();
    }
    if (clock.getNano() % 1000 != 0) {
      throw new BadValue("is finer than the microsecond that a timestamp holds");
    }
    return clock.toEpochSecond(offset(moment)) * 1_000_000 + clock.getNano() / 1000;
  }

  private ZoneOffset offset(ParsedTime moment) throws BadValue {
    ZoneId named = moment.zone();
    if (type instanceof TimestampNTZType) {
      if (named != null) {
        throw new BadValue("has a zone, which TIMESTAMP_NTZ would drop; use TIMESTAMP");
      }
      return ZoneOffset.UTC;
    }
    ZoneRules rules = named == null ? zoneRules : named.getRules();
    ZoneOffsetTransition change = rules.getTransition(moment.clock());
    if (change != null) {
      throw new BadValue(
          (change.isGap() ? "is skipped" : "comes twice")
              + " when the clocks change in "
              + (named == null ? zone : named)
              + "; check --option timeZone, or use TIMESTAMP_NTZ");
    }
    return rules.getOffset(moment.clock());
  }
}
