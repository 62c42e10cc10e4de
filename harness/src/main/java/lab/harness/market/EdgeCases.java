package lab.harness.market;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static lab.harness.data.MarketContract.RejectReason.BAD_ENCODING;
import static lab.harness.data.MarketContract.RejectReason.BAD_VALUE;
import static lab.harness.data.MarketContract.RejectReason.DUPLICATE;
import static lab.harness.data.MarketContract.RejectReason.FUTURE_TIMESTAMP;
import static lab.harness.data.MarketContract.RejectReason.NON_POSITIVE_QUANTITY;
import static lab.harness.data.MarketContract.RejectReason.WRONG_FIELD_COUNT;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import lab.harness.data.CsvLine;
import lab.harness.data.Listing.Entry;
import lab.harness.data.MarketContract;
import lab.harness.data.MarketContract.RejectReason;
import lab.harness.data.MarketKey;

/** Lines on both sides of each rule of the contract. Each is a good order of the key, edited. */
final class EdgeCases {
  private static final DateTimeFormatter AS_SPARK_SHOWS =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

  private final MarketContract contract;
  private final LocalDate day;
  private final List<Entry> goodOrders;
  private final String textColumn;
  private final List<MarketLine> lines = new ArrayList<>();
  private int made;

  EdgeCases(MarketKey key) {
    contract = key.contract();
    day = key.delivered();
    goodOrders = key.rows().stream().filter(row -> row.kind().equals("PLAIN")).toList();
    textColumn =
        contract.columns().stream()
            .skip(1)
            .filter(column -> contract.type(column).equals("STRING"))
            .findFirst()
            .orElseThrow();
    addGoodLines();
    addBadValues();
    addRules();
    addTwoFaults();
    addDuplicates();
  }

  List<MarketLine> lines() {
    return List.copyOf(lines);
  }

  /** One more ordinary good line, with an id of its own. */
  MarketLine goodLine() {
    return new EditedOrder().as("PLAIN");
  }

  private void addGoodLines() {
    lines.add(new EditedOrder().text("a" + contract.separator() + " \"b\"").as("QUOTED"));
    lines.add(new EditedOrder().text(" Spaces Ltd ").as("SPACES"));
    lines.add(new EditedOrder().price("0.99").as("PLAIN"));
    lines.add(new EditedOrder().price("1234567.89").as("GROUPED_PRICE"));
    lines.add(new EditedOrder().time(day.atTime(12, 30)).as("HOUR"));
    lines.add(new EditedOrder().time(day.atTime(0, 0)).as("HOUR"));
    lines.add(
        new EditedOrder().text("M\uFFFDller").as("DAMAGED_EARLIER", Milestone.UNREADABLE_LINES));
  }

  private void addBadValues() {
    for (String column : contract.columns()) {
      lines.add(new EditedOrder().set(column, "", BAD_VALUE).as("EMPTY_FIELD"));
    }
    for (String price :
        List.of(
            "1,2.34",
            "1234.5",
            "1234.50",
            "1234,567.00",
            "7.5",
            "7.500",
            ".50",
            "7",
            "7.50 EUR",
            "EUR 7.50")) {
      String spelled = contract.withOwnMarks(price);
      lines.add(new EditedOrder().set(contract.priceColumn(), spelled, BAD_VALUE).as("BAD_PRICE"));
    }
    for (String quantity : List.of("1.5", "1,5")) {
      lines.add(
          new EditedOrder().set(contract.quantityColumn(), quantity, BAD_VALUE).as("FRACTION"));
    }
    LocalDateTime time = day.atTime(9, 5);
    for (String spelled : List.of(contract.spell(time) + ":30", time + "Z")) {
      lines.add(new EditedOrder().set(contract.timeColumn(), spelled, BAD_VALUE).as("BAD_TIME"));
    }
    String header = CsvLine.of(contract.separator(), contract.columns());
    lines.add(new MarketLine(header, "SECOND_HEADER", Milestone.BAD_VALUES, BAD_VALUE, List.of()));
  }

  private void addRules() {
    Milestone rules = Milestone.BUSINESS_RULES;
    lines.add(new EditedOrder().quantity(contract.quantityLimit()).as("PLAIN", rules));
    LocalDateTime lastMonth = day.withDayOfMonth(1).minusDays(1).atTime(18, 0);
    LocalDateTime nextYear = day.plusYears(1).withDayOfYear(1).atTime(9, 0);
    RejectReason rule = contract.timeRule();
    boolean limitsFuture = rule == FUTURE_TIMESTAMP;
    lines.add(new EditedOrder().time(limitsFuture ? lastMonth : nextYear).as("DISTANT_DAY", rules));
    String tooFar = contract.spell(limitsFuture ? nextYear : lastMonth);
    lines.add(new EditedOrder().set(contract.timeColumn(), tooFar, rule).as("FAR_PAST_THE_LIMIT"));
  }

  /** One line for each pair of reasons, so that any other order of them gives a wrong answer. */
  private void addTwoFaults() {
    List<RejectReason> reasons = contract.reasons();
    for (int first = 0; first < reasons.size(); first++) {
      for (RejectReason second : reasons.subList(first + 1, reasons.size())) {
        lines.add(new EditedOrder().breaking(reasons.get(first)).breaking(second).as("TWO_FAULTS"));
      }
    }
  }

  private void addDuplicates() {
    EditedOrder repeated = new EditedOrder();
    lines.add(repeated.as("FIRST_OF_ITS_ID", Milestone.DUPLICATES));
    repeated.faults.add(DUPLICATE);
    lines.addAll(Collections.nCopies(2, repeated.as("DUPLICATE")));
    for (RejectReason reason : contract.reasons()) {
      if (reason != DUPLICATE) {
        EditedOrder corrected = new EditedOrder();
        EditedOrder rejected = new EditedOrder().id(corrected.values.get(0)).breaking(reason);
        lines.addAll(Collections.nCopies(2, rejected.as("REJECTED_TWICE", Milestone.DUPLICATES)));
        lines.add(corrected.as("RESENT", Milestone.DUPLICATES));
      }
    }
  }

  /** A good order with a new id: its fields as a file has them, and its values in the table. */
  private final class EditedOrder {
    private final List<String> values =
        new ArrayList<>(goodOrders.get(made % goodOrders.size()).values());
    private final List<String> fields = new ArrayList<>(values);
    private final Set<RejectReason> faults = EnumSet.noneOf(RejectReason.class);

    EditedOrder() {
      id(values.get(0) + "-" + ++made);
      price(values.get(index(contract.priceColumn())));
      time(LocalDateTime.parse(values.get(index(contract.timeColumn())), AS_SPARK_SHOWS));
    }

    EditedOrder id(String id) {
      return good(contract.columns().get(0), id, id);
    }

    EditedOrder text(String text) {
      return good(textColumn, text, text);
    }

    EditedOrder quantity(int quantity) {
      return good(contract.quantityColumn(), "" + quantity, "" + quantity);
    }

    EditedOrder price(String price) {
      return good(contract.priceColumn(), contract.spell(new BigDecimal(price)), price);
    }

    EditedOrder time(LocalDateTime time) {
      return good(contract.timeColumn(), contract.spell(time), AS_SPARK_SHOWS.format(time));
    }

    EditedOrder set(String column, String field, RejectReason fault) {
      fields.set(index(column), field);
      faults.add(fault);
      return this;
    }

    /** Each reason spoils another part of the line, so they can be combined. */
    EditedOrder breaking(RejectReason reason) {
      faults.add(reason);
      return switch (reason) {
        case BAD_ENCODING -> text("Müller");
        case WRONG_FIELD_COUNT -> {
          fields.add("gift");
          yield this;
        }
        case BAD_VALUE -> set(contract.priceColumn(), "free", reason);
        case NON_POSITIVE_QUANTITY, SMALL_QUANTITY, LARGE_QUANTITY ->
            quantity(contract.quantityPastLimit(1));
        case FUTURE_TIMESTAMP, STALE_TIMESTAMP -> time(contract.timePastLimit(day));
        case DUPLICATE -> id(goodOrders.get(0).id());
      };
    }

    /** The line belongs to the last milestone that any of its faults needs. */
    MarketLine as(String kind) {
      return as(
          kind,
          faults.stream()
              .map(Milestone::of)
              .max(Comparator.naturalOrder())
              .orElse(Milestone.GOOD_LINES));
    }

    MarketLine as(String kind, Milestone milestone) {
      String text = CsvLine.of(contract.separator(), fields);
      byte[] bytes = text.getBytes(faults.contains(BAD_ENCODING) ? ISO_8859_1 : UTF_8);
      RejectReason reason =
          contract.reasons().stream().filter(faults::contains).findFirst().orElse(null);
      return new MarketLine(
          new String(bytes, ISO_8859_1), kind, milestone, reason, List.copyOf(values));
    }

    private EditedOrder good(String column, String field, String value) {
      fields.set(index(column), field);
      values.set(index(column), value);
      return this;
    }

    private int index(String column) {
      return contract.columns().indexOf(column);
    }
  }
}
