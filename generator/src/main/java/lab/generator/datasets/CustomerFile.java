package lab.generator.datasets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static lab.generator.random.People.SHIFT_JIS;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import lab.generator.random.People;
import lab.generator.random.People.Person;
import lab.generator.random.SeededRandom;
import lab.generator.write.DatasetSpec;
import lab.generator.write.DatasetWriter;
import lab.harness.data.CustomerKey;
import lab.harness.data.CustomerKey.Arrival;

/** A customer list: UTF-8 with blank lines and lines in Latin-1, or all of it in Shift_JIS. */
record CustomerFile(String name, long seed, People people, Charset charset) implements DatasetSpec {

  private static final List<String> HEADER = List.of("customer_id", "name", "city");

  private enum CustomerKind {
    PLAIN,
    LATIN_1,
    /** Valid UTF-8 that holds U+FFFD, because some earlier program could not decode it. */
    DAMAGED_EARLIER,
    ALL_EMPTY,
    EMPTY_LINE,
    SPACES
  }

  static List<DatasetSpec> all(long seed, People people) {
    return List.of(
        new CustomerFile("customers/list", seed, people, UTF_8),
        new CustomerFile("customers/list-2", seed, people, UTF_8),
        new CustomerFile("customers/tokyo", seed, people, SHIFT_JIS),
        new CustomerFile("customers/tokyo-2", seed, people, SHIFT_JIS));
  }

  @Override
  public CustomerKey writeLines(DatasetWriter out) throws IOException {
    SeededRandom random = new SeededRandom(seed, name);
    List<CustomerKind> kinds = random.copies(15, 70, List.of(CustomerKind.PLAIN));
    if (charset.equals(UTF_8)) {
      kinds.addAll(
          random.copies(
              2, 9, List.of(CustomerKind.LATIN_1, CustomerKind.EMPTY_LINE, CustomerKind.SPACES)));
      kinds.addAll(
          random.copies(1, 2, List.of(CustomerKind.DAMAGED_EARLIER, CustomerKind.ALL_EMPTY)));
    }
    RowListWriter<CustomerKind> rows = new RowListWriter<>(out, ",", HEADER);
    int id = random.between(10_000, 89_999);
    for (CustomerKind kind : random.shuffled(kinds)) {
      switch (kind) {
        case EMPTY_LINE -> rows.skip("");
        case SPACES -> rows.skip(" ".repeat(random.between(1, 4)));
        case ALL_EMPTY -> rows.add(kind, List.of("", "", ""));
        default -> {
          List<String> values = values("c" + id++, kind, random);
          rows.add(
              kind, values, rows.line(values), kind == CustomerKind.LATIN_1 ? ISO_8859_1 : charset);
        }
      }
    }
    return new CustomerKey(
        rows.rows(), rows.totals(), charset.equals(UTF_8) ? inbox(random) : List.of());
  }

  private List<String> values(String id, CustomerKind kind, SeededRandom random) {
    if (kind == CustomerKind.PLAIN) {
      Person person =
          charset.equals(UTF_8) ? people.anyone(random) : random.pick(people.japanese());
      return List.of(id, person.name(), person.city());
    }
    Person person = people.withUmlaut(random);
    String name = person.name();
    return List.of(
        id,
        kind == CustomerKind.LATIN_1 ? name : name.replaceAll("\\P{ASCII}", "\uFFFD"),
        person.city());
  }

  private static List<Arrival> inbox(SeededRandom random) {
    List<Arrival> inbox = new ArrayList<>();
    int batch = random.between(100, 899);
    for (String name : List.of("list-#.csv", "late_#.csv", "LIST-#.CSV", "list-#.csv.part")) {
      inbox.add(new Arrival(name.replace("#", Integer.toString(batch++)), false));
    }
    for (String name : List.of("_late-#.csv", ".list-#.csv", "list-#.csv._COPYING_")) {
      inbox.add(new Arrival(name.replace("#", Integer.toString(batch++)), true));
    }
    return inbox;
  }
}
