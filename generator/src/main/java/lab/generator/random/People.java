package lab.generator.random;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.datafaker.Faker;

/** Made-up German, Japanese and Korean customers, for the files that hold names. */
public record People(List<Person> germans, List<Person> japanese, List<Person> koreans) {
  public static final Charset SHIFT_JIS = Charset.forName("Shift_JIS");

  private static final int PEOPLE_PER_LANGUAGE = 40;

  /** A customer, and what they buy. No part holds a quote or a separator. */
  public record Person(String name, String city, String product) {}

  public static People of(long seed) {
    // This word is part of the seed, so another would change every name in data/.
    SeededRandom random = new SeededRandom(seed, "town");
    Faker german = random.faker(Locale.GERMAN);
    Faker japanese = random.faker(Locale.JAPANESE);
    Faker korean = random.faker(Locale.KOREAN);
    return new People(
        people(german, "%1$s %2$s", text -> text.matches("[A-Za-zÄÖÜäöüß .-]+")),
        people(japanese, "%2$s %1$s", People::fitsShiftJis),
        people(korean, "%2$s%1$s", text -> text.matches("[\\p{IsHangul}A-Za-z ]+")));
  }

  public Person anyone(SeededRandom random) {
    return random.pick(random.pick(List.of(germans, germans, japanese, koreans)));
  }

  /** A German whose name has a letter beyond ASCII, and so other bytes in Latin-1 than in UTF-8. */
  public Person withUmlaut(SeededRandom random) {
    Person person = random.pick(germans);
    String family = random.pick(List.of("Müller", "Schäfer", "Köhler", "Weiß"));
    return new Person(person.name().split(" ")[0] + " " + family, person.city(), person.product());
  }

  private static List<Person> people(Faker faker, String nameOrder, Predicate<String> fits) {
    return Stream.generate(
            () ->
                new Person(
                    nameOrder.formatted(faker.name().firstName(), faker.name().lastName()),
                    faker.address().city(),
                    faker.commerce().productName()))
        .filter(person -> fits.test(person.name() + person.city() + person.product()))
        .limit(PEOPLE_PER_LANGUAGE)
        .toList();
  }

  /** Letters only: the variants of Shift_JIS disagree about some punctuation. */
  private static boolean fitsShiftJis(String text) {
    return text.matches("[\\p{L} ]+") && SHIFT_JIS.newEncoder().canEncode(text);
  }
}
