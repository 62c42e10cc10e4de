package lab.instructor.capstone;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lab.harness.data.MarketContract;
import lab.harness.data.MarketContract.RejectReason;

/**
 * The passages of the capstone's texts that depend on the contract. Each list has the same passages
 * in the same order for every contract.
 */
record ContractWording(MarketContract contract) {
  private static final LocalDateTime EXAMPLE_TIME = LocalDateTime.of(2026, 11, 16, 21, 5);
  private static final Map<String, String> DATE_PARTS =
      Map.of("dd", "day", "MM", "month", "yyyy", "year");
  private static final Map<Character, String> MARKS =
      Map.of(',', "a comma", '.', "a dot", '\'', "an apostrophe", '_', "an underscore");
  private static final Map<Integer, String> SHARES =
      Map.of(
          3, "a third", 4, "a quarter", 5, "a fifth", 6, "a sixth", 7, "a seventh", 8, "an eighth");

  List<String> inLesson() {
    return List.of(
        code(contract.separator()),
        contract.columns().stream()
            .map(column -> row(code(column), spelling(column), code(contract.type(column))))
            .collect(joining()),
        contract.reasons().stream()
            .map(reason -> row(code(reason.name()), meaning(reason)))
            .collect(joining()),
        "more than " + SHARES.get(contract.rowsPerReject()));
  }

  List<String> inHints() {
    return List.of(
        separatorOption(),
        code(contract.timePattern()),
        when(contract.reasons().get(0)) + "." + when(contract.reasons().get(1)),
        code(contract.withOwnMarks("1,2.34")),
        "\"^\\\\d{1,3}(%s\\\\d{3})*%s\\\\d{2}$\""
            .formatted(inRegex(contract.thousandsMark()), inRegex(contract.decimalMark())),
        when(contract.quantityRule()),
        when(contract.timeRule()),
        code(contract.columns().get(0)),
        "partitionBy(\"" + contract.columns().get(0) + "\"",
        contract.rowsPerReject() + " * rejected");
  }

  List<String> inTour() {
    String timeShape = contract.timePattern().replaceAll("\\w", "9");
    return List.of(
        "sep=" + contract.separator(),
        separatorOption(),
        String.join(contract.separator(), contract.columns()),
        "shapes(\"" + contract.timeColumn() + "\")",
        "|" + timeShape + "|",
        "|" + timeShape.substring(0, timeShape.indexOf(' ')) + "|",
        "shapes(\"" + contract.priceColumn() + "\")",
        contract.withOwnMarks("//= 99.99|"));
  }

  private String spelling(String column) {
    if (column.equals(contract.priceColumn())) {
      return "%s or %s: %s, two decimals, and always %s between thousands"
          .formatted(
              code(contract.spell(new BigDecimal("7.50"))),
              code(contract.spell(new BigDecimal("1234.56"))),
              MARKS.get(contract.decimalMark()),
              MARKS.get(contract.thousandsMark()));
    }
    if (column.equals(contract.timeColumn())) {
      return "%s: %s, and then the hour and minute in UTC"
          .formatted(
              code(contract.spell(EXAMPLE_TIME)),
              Stream.of(contract.timePattern().split("\\W"))
                  .filter(DATE_PARTS::containsKey)
                  .map(DATE_PARTS::get)
                  .collect(joining(", ")));
    }
    return column.equals(contract.quantityColumn()) ? "a whole number" : "any text";
  }

  private String meaning(RejectReason reason) {
    String quantity = code(contract.quantityColumn());
    String day =
        code(contract.timeColumn())
            + " is on a day"
            + (contract.dayLimit() == 0 ? "" : " more than " + contract.dayLimit() + " days");
    return switch (reason) {
      case BAD_ENCODING -> "Its bytes are not UTF-8";
      case WRONG_FIELD_COUNT -> "It does not have seven fields";
      case BAD_VALUE -> "A field is empty, or is not written as above";
      case NON_POSITIVE_QUANTITY, SMALL_QUANTITY ->
          quantity + " is " + contract.quantityPastLimit(1) + " or less";
      case LARGE_QUANTITY -> quantity + " is " + contract.quantityPastLimit(1) + " or more";
      case FUTURE_TIMESTAMP -> day + " after the delivery date";
      case STALE_TIMESTAMP -> day + " before the delivery date";
      case DUPLICATE ->
          "An earlier row has the same "
              + code(contract.columns().get(0))
              + ", and was not rejected";
    };
  }

  /** The link that gives {@code reason} in the hints' chain of {@code when} calls. */
  private String when(RejectReason reason) {
    String quantity = "col(\"" + contract.quantityColumn() + "\")";
    String day = "to_date(col(\"" + contract.timeColumn() + "\"))";
    int days = contract.dayLimit();
    String condition =
        switch (reason) {
          case BAD_ENCODING -> "not(is_valid_utf8(col(\"raw\")))";
          case WRONG_FIELD_COUNT -> "col(\"_corrupt_record\").isNotNull()";
          case NON_POSITIVE_QUANTITY, SMALL_QUANTITY ->
              quantity + ".leq(" + contract.quantityPastLimit(1) + ")";
          case LARGE_QUANTITY -> quantity + ".geq(" + contract.quantityPastLimit(1) + ")";
          case FUTURE_TIMESTAMP ->
              day + ".gt(lit(deliveryDate" + (days == 0 ? "" : ".plusDays(" + days + ")") + "))";
          case STALE_TIMESTAMP -> day + ".lt(lit(deliveryDate.minusDays(" + days + ")))";
          case BAD_VALUE, DUPLICATE ->
              throw new IllegalArgumentException("The hints have no such link for " + reason);
        };
    return "when(" + condition + ", \"" + reason + "\")";
  }

  private String separatorOption() {
    return "\"sep\", \"" + contract.separator() + "\"";
  }

  private static String inRegex(char mark) {
    return mark == '.' ? "\\\\." : Character.toString(mark);
  }

  private static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }

  private static String code(String text) {
    return "`" + text + "`";
  }
}
