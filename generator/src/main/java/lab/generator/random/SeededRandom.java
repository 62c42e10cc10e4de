package lab.generator.random;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.datafaker.Faker;

/**
 * The random numbers of one dataset. It uses only those methods of {@link Random} whose algorithm
 * the platform specifies, so a seed gives the same draws on every JDK.
 */
public final class SeededRandom {
  private final Random random;

  public SeededRandom(long seed, String purpose) {
    // Random keeps 48 bits of its seed and starts alike for similar seeds, so mix the bits first.
    long mixed = (seed + purpose.hashCode()) * 0x9E3779B97F4A7C15L;
    random = new Random(mixed ^ (mixed >>> 32));
  }

  /** From {@code min} to {@code max}, both included. */
  public int between(int min, int max) {
    return min + random.nextInt(max - min + 1);
  }

  public <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Favours the start of the list, as sales favour a few best sellers. */
  public <T> T pickSkewed(List<T> choices) {
    double draw = random.nextDouble();
    return choices.get((int) (draw * draw * choices.size()));
  }

  public <T> List<T> shuffled(List<T> items) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }

  /** From {@code min} to {@code max} copies of each of the {@code kinds}, in their order. */
  public <T> List<T> copies(int min, int max, List<T> kinds) {
    List<T> copies = new ArrayList<>();
    kinds.forEach(kind -> copies.addAll(Collections.nCopies(between(min, max), kind)));
    return copies;
  }

  public Faker faker(Locale locale) {
    return new Faker(locale, new Random(random.nextLong()));
  }
}
