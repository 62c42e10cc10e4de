package lab.generator.datasets;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import lab.harness.data.MarketContract;
import lab.harness.data.MarketContract.RejectReason;

/**
 * The kinds of line in a marketplace file, named for what they are under the stock contract. Under
 * another, ZERO and FUTURE are just past its own limits, and LAST_MINUTE is on the limit.
 */
enum MarketRowKind {
  BLANK,
  PLAIN,
  QUOTED,
  LEADING_ZERO,
  GROUPED_PRICE,
  LAST_MINUTE,
  /** A good line with the id of an earlier one that was rejected. */
  RESENT,
  LATIN_1(RejectReason.BAD_ENCODING),
  SHORT(RejectReason.WRONG_FIELD_COUNT),
  LONG(RejectReason.WRONG_FIELD_COUNT),
  WORD_QUANTITY(RejectReason.BAD_VALUE),
  EMPTY_TEXT(RejectReason.BAD_VALUE),
  EMPTY_QUANTITY(RejectReason.BAD_VALUE),
  DOT_PRICE(RejectReason.BAD_VALUE),
  IMPOSSIBLE_TIME(RejectReason.BAD_VALUE),
  NEGATIVE_AND_NO_TIME(RejectReason.BAD_VALUE, RejectReason.NON_POSITIVE_QUANTITY),
  ZERO(RejectReason.NON_POSITIVE_QUANTITY),
  NEGATIVE(RejectReason.NON_POSITIVE_QUANTITY),
  FUTURE(RejectReason.FUTURE_TIMESTAMP),
  DUPLICATE(RejectReason.DUPLICATE);

  /** Good lines that a careless job rejects or changes. */
  static final List<MarketRowKind> TRICKY_BUT_GOOD =
      List.of(QUOTED, LEADING_ZERO, GROUPED_PRICE, LAST_MINUTE, RESENT);

  static final List<MarketRowKind> REJECTED =
      Stream.of(values()).filter(kind -> !kind.faults.isEmpty()).toList();
  static final List<MarketRowKind> NOT_IN_THE_SAMPLE =
      List.of(GROUPED_PRICE, RESENT, LATIN_1, DOT_PRICE, DUPLICATE);

  /** The rules of the stock contract that such a line breaks. */
  final List<RejectReason> faults;

  MarketRowKind(RejectReason... faults) {
    this.faults = List.of(faults);
  }

  /** The reason that {@code contract} gives a line of this kind, which must have a fault. */
  RejectReason reason(MarketContract contract) {
    return faults.stream()
        .map(
            fault ->
                switch (fault) {
                  case NON_POSITIVE_QUANTITY -> contract.quantityRule();
                  case FUTURE_TIMESTAMP -> contract.timeRule();
                  default -> fault;
                })
        .min(Comparator.comparing(contract.reasons()::indexOf))
        .orElseThrow();
  }
}
