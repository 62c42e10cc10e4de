package lab.generator.datasets;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of line in a marketplace file, each with the reason that the contract gives it. */
enum MarketRowKind {
  BLANK(null),
  PLAIN(null),
  QUOTED(null),
  LEADING_ZERO(null),
  GROUPED_PRICE(null),
  LAST_MINUTE(null),
  /** A good line with the id of an earlier one that was rejected. */
  RESENT(null),
  LATIN_1("BAD_ENCODING"),
  SHORT("WRONG_FIELD_COUNT"),
  LONG("WRONG_FIELD_COUNT"),
  WORD_QUANTITY("BAD_VALUE"),
  EMPTY_TEXT("BAD_VALUE"),
  EMPTY_QUANTITY("BAD_VALUE"),
  DOT_PRICE("BAD_VALUE"),
  IMPOSSIBLE_TIME("BAD_VALUE"),
  NEGATIVE_AND_NO_TIME("BAD_VALUE"),
  ZERO("NON_POSITIVE_QUANTITY"),
  NEGATIVE("NON_POSITIVE_QUANTITY"),
  FUTURE("FUTURE_TIMESTAMP"),
  DUPLICATE("DUPLICATE");

  /** Good lines that a careless job rejects or changes. */
  static final List<MarketRowKind> TRICKY_BUT_GOOD =
      List.of(QUOTED, LEADING_ZERO, GROUPED_PRICE, LAST_MINUTE, RESENT);

  static final List<MarketRowKind> REJECTED =
      Stream.of(values()).filter(kind -> kind.reason != null).toList();
  static final List<MarketRowKind> NOT_IN_THE_SAMPLE =
      List.of(GROUPED_PRICE, RESENT, LATIN_1, DOT_PRICE, DUPLICATE);

  final @Nullable String reason;

  MarketRowKind(@Nullable String reason) {
    this.reason = reason;
  }
}
