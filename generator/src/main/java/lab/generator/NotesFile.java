package lab.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lab.generator.Town.Person;

/** Orders with a note that the customer typed: quotes, commas, line breaks and stray quotes. */
record NotesFile(String name, long seed, Town town, Shape shape) implements Dataset {
  private static final List<String> HEADER = List.of("order_id", "customer", "product", "note");
  private static final List<String> NOTES =
      List.of("Leave at the door", "Ring twice", "Gift wrap please", "Klingel defekt", "置き配希望");

  enum Shape {
    /** Every row is one line. */
    ONE_LINE,
    /** Valid CSV, with line breaks inside quotes. */
    LINE_BREAKS,
    /** A quote opens, and the file ends before another comes. */
    NEVER_CLOSED,
    /** Quotes open, and an inch mark some rows on closes each. */
    CLOSED_BY_CHANCE
  }

  private enum Kind {
    PLAIN,
    COMMA,
    QUOTE_IN_PRODUCT,
    QUOTE_IN_NOTE,
    LINE_BREAK,
    MENTIONS_AN_ORDER,
    /** Honest, and yet longer than some notes that have swallowed a row. */
    LONG_NOTE,
    UNCLOSED,
    SWALLOWED,
    SWALLOWED_LAST
  }

  static List<Dataset> all(long seed, Town town) {
    return List.of(
        new NotesFile("notes/quotes", seed, town, Shape.ONE_LINE),
        new NotesFile("notes/quotes-2", seed, town, Shape.ONE_LINE),
        new NotesFile("notes/breaks", seed, town, Shape.LINE_BREAKS),
        new NotesFile("notes/breaks-2", seed, town, Shape.LINE_BREAKS),
        new NotesFile("notes/unclosed", seed, town, Shape.NEVER_CLOSED),
        new NotesFile("notes/unclosed-2", seed, town, Shape.CLOSED_BY_CHANCE));
  }

  @Override
  public void writeTo(DatasetWriter out) throws IOException {
    Dice dice = new Dice(seed, name);
    Listing<Kind> rows = new Listing<>(out, ",", HEADER);
    int id = dice.between(500_000, 899_999);
    List<Kind> kinds = kinds(dice);
    for (Kind kind : kinds) {
      Person person = town.anyone(dice);
      String size = kind == Kind.QUOTE_IN_PRODUCT ? dice.between(10, 32) + "\" " : "";
      List<String> values =
          List.of("o" + id++, person.name(), size + person.product(), note(kind, person, dice));
      // The partner's export quotes nothing in these rows, whatever the customer typed.
      boolean bare = kind == Kind.UNCLOSED || kind == Kind.SWALLOWED_LAST;
      rows.add(kind, values, bare ? String.join(",", values) : rows.line(values), UTF_8);
    }
    long swallowed = rows.count(List.of(Kind.SWALLOWED, Kind.SWALLOWED_LAST));
    rows.close(Map.of("parsed", kinds.size() - swallowed));
  }

  private List<Kind> kinds(Dice dice) {
    List<Kind> kinds = new ArrayList<>(valid(dice));
    if (shape == Shape.NEVER_CLOSED) {
      kinds.add(Kind.UNCLOSED);
      kinds.addAll(dice.copies(8, 40, List.of(Kind.SWALLOWED)));
    } else if (shape == Shape.CLOSED_BY_CHANCE) {
      for (int strays = dice.between(2, 4); strays > 0; strays--) {
        kinds.add(Kind.UNCLOSED);
        kinds.addAll(dice.copies(0, 4 * (strays - 1), List.of(Kind.SWALLOWED)));
        kinds.addAll(List.of(Kind.SWALLOWED_LAST, Kind.PLAIN, Kind.LINE_BREAK));
      }
    }
    return kinds;
  }

  private List<Kind> valid(Dice dice) {
    List<Kind> kinds = dice.copies(5, 40, List.of(Kind.PLAIN));
    kinds.addAll(dice.copies(2, 5, List.of(Kind.COMMA, Kind.QUOTE_IN_PRODUCT, Kind.QUOTE_IN_NOTE)));
    if (shape != Shape.ONE_LINE) {
      kinds.addAll(dice.copies(2, 7, List.of(Kind.LINE_BREAK, Kind.MENTIONS_AN_ORDER)));
      kinds.add(Kind.LONG_NOTE);
    }
    return dice.shuffled(kinds);
  }

  private static String note(Kind kind, Person person, Dice dice) {
    String note = dice.pick(NOTES);
    return switch (kind) {
      case PLAIN, SWALLOWED, QUOTE_IN_PRODUCT -> note;
      case COMMA -> note + ", thanks";
      case QUOTE_IN_NOTE -> "Say \"" + person.name() + "\", then wait";
      case LINE_BREAK -> "Deliver to\n" + person.name() + "\n" + person.city();
      case MENTIONS_AN_ORDER ->
          "Same as o" + dice.between(100_000, 499_999) + ", but blue\n" + note;
      case LONG_NOTE -> String.join(",\n", dice.shuffled(dice.copies(2, 2, NOTES)));
      case UNCLOSED -> '"' + note;
      case SWALLOWED_LAST -> "The slot is " + dice.between(10, 32) + '"';
    };
  }
}
