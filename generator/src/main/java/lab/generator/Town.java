package lab.generator;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.datafaker.Faker;

/** The people and products of the files that hold real text, in three scripts. */
record Town(List<Person> germans, List<Person> japanese, List<Person> koreans) {
  private static final int PEOPLE_OF_A_LANGUAGE = 40;

  /** A customer, and what they buy. No part holds a quote or a separator. */
  record Person(String name, String city, String product) {}

  static Town of(long seed) {
    Dice dice = new Dice(seed, "town");
    Faker german = dice.faker(Locale.GERMAN);
    Faker japanese = dice.faker(Locale.JAPANESE);
    Faker korean = dice.faker(Locale.KOREAN);
    return new Town(
        people(german, "%1$s %2$s", text -> text.matches("[A-Za-zÄÖÜäöüß .-]+")),
        people(japanese, "%2$s %1$s", Town::fitsShiftJis),
        people(korean, "%2$s%1$s", text -> text.matches("[\\p{IsHangul}A-Za-z ]+")));
  }

  Person anyone(Dice dice) {
    return dice.pick(dice.pick(List.of(germans, germans, japanese, koreans)));
  }

  /** A German whose name has a letter beyond ASCII, and so other bytes in Latin-1 than in UTF-8. */
  Person withUmlaut(Dice dice) {
    Person person = dice.pick(germans);
    String family = dice.pick(List.of("Müller", "Schäfer", "Köhler", "Weiß"));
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
        .limit(PEOPLE_OF_A_LANGUAGE)
        .toList();
  }

  /** Letters only: the variants of Shift_JIS disagree about some punctuation. */
  private static boolean fitsShiftJis(String text) {
    return text.matches("[\\p{L} ]+") && CustomerFile.SHIFT_JIS.newEncoder().canEncode(text);
  }
}
