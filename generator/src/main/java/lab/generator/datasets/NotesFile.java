package lab.generator.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import lab.generator.random.People;
import lab.generator.random.People.Person;
import lab.generator.random.SeededRandom;
import lab.generator.write.DatasetSpec;
import lab.generator.write.DatasetWriter;
import lab.harness.data.NotesKey;
import lab.harness.data.NotesKey.NoteTotals;

/** Orders with a note that the customer typed: quotes, commas, line breaks and stray quotes. */
record NotesFile(String name, long seed, People people, QuoteShape shape) implements DatasetSpec {
  private static final List<String> HEADER = List.of("order_id", "customer", "product", "note");
  private static final List<String> NOTES =
      List.of("Leave at the door", "Ring twice", "Gift wrap please", "Klingel defekt", "置き配希望");

  enum QuoteShape {
    /** Every row is one line. */
    ONE_LINE,
    /** Valid CSV, with line breaks inside quotes. */
    LINE_BREAKS,
    /** A quote opens, and the file ends before another comes. */
    NEVER_CLOSED,
    /** Several quotes open, and an inch mark in a later row closes each. */
    CLOSED_BY_CHANCE
  }

  private enum NoteKind {
    PLAIN,
    COMMA,
    QUOTE_IN_PRODUCT,
    QUOTE_IN_NOTE,
    LINE_BREAK,
    MENTIONS_AN_ORDER,
    /** A valid note that is longer than some notes that have swallowed a row. */
    LONG_NOTE,
    UNCLOSED,
    SWALLOWED,
    SWALLOWED_LAST
  }

  static List<DatasetSpec> all(long seed, People people) {
    return List.of(
        new NotesFile("notes/quotes", seed, people, QuoteShape.ONE_LINE),
        new NotesFile("notes/quotes-2", seed, people, QuoteShape.ONE_LINE),
        new NotesFile("notes/breaks", seed, people, QuoteShape.LINE_BREAKS),
        new NotesFile("notes/breaks-2", seed, people, QuoteShape.LINE_BREAKS),
        new NotesFile("notes/unclosed", seed, people, QuoteShape.NEVER_CLOSED),
        new NotesFile("notes/unclosed-2", seed, people, QuoteShape.CLOSED_BY_CHANCE));
  }

  @Override
  public NotesKey writeLines(DatasetWriter out) throws IOException {
    SeededRandom random = new SeededRandom(seed, name);
    RowListWriter<NoteKind> rows = new RowListWriter<>(out, ",", HEADER);
    int id = random.between(500_000, 899_999);
    List<NoteKind> kinds = kinds(random);
    for (NoteKind kind : kinds) {
      Person person = people.anyone(random);
      String size = kind == NoteKind.QUOTE_IN_PRODUCT ? random.between(10, 32) + "\" " : "";
      List<String> values =
          List.of("o" + id++, person.name(), size + person.product(), note(kind, person, random));
      // The partner's export quotes nothing in these rows, whatever the customer typed.
      boolean bare = kind == NoteKind.UNCLOSED || kind == NoteKind.SWALLOWED_LAST;
      rows.add(kind, values, bare ? String.join(",", values) : rows.line(values), UTF_8);
    }
    long swallowed =
        kinds.stream()
            .filter(List.of(NoteKind.SWALLOWED, NoteKind.SWALLOWED_LAST)::contains)
            .count();
    return new NotesKey(
        rows.rows(), new NoteTotals(rows.lines(), kinds.size() - swallowed, kinds.size()));
  }

  private List<NoteKind> kinds(SeededRandom random) {
    List<NoteKind> kinds = new ArrayList<>(valid(random));
    if (shape == QuoteShape.NEVER_CLOSED) {
      kinds.add(NoteKind.UNCLOSED);
      kinds.addAll(random.copies(8, 40, List.of(NoteKind.SWALLOWED)));
    } else if (shape == QuoteShape.CLOSED_BY_CHANCE) {
      for (int strays = random.between(2, 4); strays > 0; strays--) {
        kinds.add(NoteKind.UNCLOSED);
        kinds.addAll(random.copies(0, 4 * (strays - 1), List.of(NoteKind.SWALLOWED)));
        kinds.addAll(List.of(NoteKind.SWALLOWED_LAST, NoteKind.PLAIN, NoteKind.LINE_BREAK));
      }
    }
    return kinds;
  }

  private List<NoteKind> valid(SeededRandom random) {
    List<NoteKind> kinds = random.copies(5, 40, List.of(NoteKind.PLAIN));
    kinds.addAll(
        random.copies(
            2, 5, List.of(NoteKind.COMMA, NoteKind.QUOTE_IN_PRODUCT, NoteKind.QUOTE_IN_NOTE)));
    if (shape != QuoteShape.ONE_LINE) {
      kinds.addAll(random.copies(2, 7, List.of(NoteKind.LINE_BREAK, NoteKind.MENTIONS_AN_ORDER)));
      kinds.add(NoteKind.LONG_NOTE);
    }
    return random.shuffled(kinds);
  }

  private static String note(NoteKind kind, Person person, SeededRandom random) {
    String note = random.pick(NOTES);
    return switch (kind) {
      case PLAIN, SWALLOWED, QUOTE_IN_PRODUCT -> note;
      case COMMA -> note + ", thanks";
      case QUOTE_IN_NOTE -> "Say \"" + person.name() + "\", then wait";
      case LINE_BREAK -> "Deliver to\n" + person.name() + "\n" + person.city();
      case MENTIONS_AN_ORDER ->
          "Same as o" + random.between(100_000, 499_999) + ", but blue\n" + note;
      case LONG_NOTE -> String.join(",\n", random.shuffled(random.copies(2, 2, NOTES)));
      case UNCLOSED -> '"' + note;
      case SWALLOWED_LAST -> "The slot is " + random.between(10, 32) + '"';
    };
  }
}
