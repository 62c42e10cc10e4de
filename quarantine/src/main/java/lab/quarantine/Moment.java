package lab.quarantine;

import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A date and time as written: at midnight if it has no time, and with a zone if it names one. */
record Moment(LocalDateTime clock, @Nullable ZoneId zone) {

  /** A way to write moments. */
  interface Spelling {
    Moment parse(String text) throws BadValue;
  }
}
