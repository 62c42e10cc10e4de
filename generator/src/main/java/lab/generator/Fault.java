package lab.generator;

/** What can be wrong with a partner row, in the precedence that names its quarantine reason. */
enum Fault {
  TOO_FEW_FIELDS("WRONG_FIELD_COUNT", true),
  TOO_MANY_FIELDS("WRONG_FIELD_COUNT", true),
  BAD_QUANTITY("BAD_VALUE", true),
  BAD_TIMESTAMP("BAD_VALUE", true),
  EMPTY_QUANTITY("EMPTY_QUANTITY", false),
  ZERO_QUANTITY("NON_POSITIVE_QUANTITY", false),
  NEGATIVE_QUANTITY("NON_POSITIVE_QUANTITY", false),
  FUTURE_TIMESTAMP("FUTURE_TIMESTAMP", false);

  final String reason;

  /** Whether the row cannot be parsed. The other faults parse, and break a business rule. */
  final boolean corrupts;

  Fault(String reason, boolean corrupts) {
    this.reason = reason;
    this.corrupts = corrupts;
  }
}
