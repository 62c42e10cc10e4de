package lab.harness.market;

import lab.harness.data.MarketContract.RejectReason;

/** The part of the capstone's contract that a line tests, in the order of the tasks. */
public enum Milestone {
  GOOD_LINES,
  UNREADABLE_LINES,
  BAD_VALUES,
  BUSINESS_RULES,
  DUPLICATES;

  /** The milestone that teaches {@code reason}. */
  static Milestone of(RejectReason reason) {
    return switch (reason) {
      case BAD_ENCODING, WRONG_FIELD_COUNT -> UNREADABLE_LINES;
      case BAD_VALUE -> BAD_VALUES;
      case NON_POSITIVE_QUANTITY,
          SMALL_QUANTITY,
          LARGE_QUANTITY,
          FUTURE_TIMESTAMP,
          STALE_TIMESTAMP ->
          BUSINESS_RULES;
      case DUPLICATE -> DUPLICATES;
    };
  }
}
