package lab.generator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.datafaker.Faker;

/**
 * One dataset's own stream of chance. It uses only those methods of {@link Random} whose algorithm
 * the platform specifies, so a seed gives the same draws on every JDK.
 */
final class Dice {
  private final Random random;

  Dice(long seed, String purpose) {
    // Random keeps 48 bits of its seed and mixes near seeds poorly; fold and stir them first.
    long stirred = (seed + purpose.hashCode()) * 0x9E3779B97F4A7C15L;
    random = new Random(stirred ^ (stirred >>> 32));
  }

  /** From {@code least} to {@code most}, both included. */
  int between(int least, int most) {
    return least + random.nextInt(most - least + 1);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Favours the start of the list, as sales favour a few best sellers. */
  <T> T pickSkewed(List<T> choices) {
    double draw = random.nextDouble();
    return choices.get((int) (draw * draw * choices.size()));
  }

  <T> List<T> shuffled(List<T> items) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }

  /** From {@code least} to {@code most} copies of each of the {@code kinds}, in their order. */
  <T> List<T> copies(int least, int most, List<T> kinds) {
    List<T> copies = new ArrayList<>();
    kinds.forEach(kind -> copies.addAll(Collections.nCopies(between(least, most), kind)));
    return copies;
  }

  Faker faker(Locale locale) {
    return new Faker(locale, new Random(random.nextLong()));
  }
}
