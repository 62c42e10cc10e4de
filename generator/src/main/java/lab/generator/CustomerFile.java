package lab.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lab.generator.Town.Person;

/** A customer list: UTF-8 with blank lines and lines in Latin-1, or all of it in Shift_JIS. */
record CustomerFile(String name, long seed, Town town, Charset charset) implements Dataset {
  static final Charset SHIFT_JIS = Charset.forName("Shift_JIS");
  private static final List<String> HEADER = List.of("customer_id", "name", "city");

  private enum Kind {
    PLAIN,
    LATIN_1,
    /** Valid UTF-8 that holds U+FFFD, because some earlier program could not decode it. */
    DAMAGED_EARLIER,
    ALL_EMPTY,
    EMPTY_LINE,
    SPACES
  }

  /** A name under which a file might arrive. */
  private record Arrival(String name, boolean skipped) {}

  static List<Dataset> all(long seed, Town town) {
    return List.of(
        new CustomerFile("customers/list", seed, town, UTF_8),
        new CustomerFile("customers/list-2", seed, town, UTF_8),
        new CustomerFile("customers/tokyo", seed, town, SHIFT_JIS),
        new CustomerFile("customers/tokyo-2", seed, town, SHIFT_JIS));
  }

  @Override
  public void writeTo(DatasetWriter out) throws IOException {
    Dice dice = new Dice(seed, name);
    List<Kind> kinds = dice.copies(15, 70, List.of(Kind.PLAIN));
    if (charset.equals(UTF_8)) {
      kinds.addAll(dice.copies(2, 9, List.of(Kind.LATIN_1, Kind.EMPTY_LINE, Kind.SPACES)));
      kinds.addAll(dice.copies(1, 2, List.of(Kind.DAMAGED_EARLIER, Kind.ALL_EMPTY)));
    }
    Listing<Kind> rows = new Listing<>(out, ",", HEADER);
    int id = dice.between(10_000, 89_999);
    for (Kind kind : dice.shuffled(kinds)) {
      switch (kind) {
        case EMPTY_LINE -> rows.skip("");
        case SPACES -> rows.skip(" ".repeat(dice.between(1, 4)));
        case ALL_EMPTY -> rows.add(kind, List.of("", "", ""));
        default -> {
          List<String> values = values("c" + id++, kind, dice);
          rows.add(kind, values, rows.line(values), kind == Kind.LATIN_1 ? ISO_8859_1 : charset);
        }
      }
    }
    rows.close(Map.of());
    if (charset.equals(UTF_8)) {
      out.answer("inbox", inbox(dice));
    }
  }

  private List<String> values(String id, Kind kind, Dice dice) {
    if (kind == Kind.PLAIN) {
      Person person = charset.equals(UTF_8) ? town.anyone(dice) : dice.pick(town.japanese());
      return List.of(id, person.name(), person.city());
    }
    Person person = town.withUmlaut(dice);
    String name = person.name();
    return List.of(
        id, kind == Kind.LATIN_1 ? name : name.replaceAll("\\P{ASCII}", "\uFFFD"), person.city());
  }

  private static List<Arrival> inbox(Dice dice) {
    List<Arrival> inbox = new ArrayList<>();
    int batch = dice.between(100, 899);
    for (String name : List.of("list-#.csv", "late_#.csv", "LIST-#.CSV", "list-#.csv.part")) {
      inbox.add(new Arrival(name.replace("#", Integer.toString(batch++)), false));
    }
    for (String name : List.of("_late-#.csv", ".list-#.csv", "list-#.csv._COPYING_")) {
      inbox.add(new Arrival(name.replace("#", Integer.toString(batch++)), true));
    }
    return inbox;
  }
}
