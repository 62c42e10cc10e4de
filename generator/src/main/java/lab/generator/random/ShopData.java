package lab.generator.random;

import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.datafaker.Faker;

/** The partner's customers and products, shared by all its deliveries. */
public record ShopData(List<String> customers, List<String> products, List<String> coupons) {
  public static final List<String> STATUSES =
      List.of("paid", "paid", "shipped", "shipped", "pending", "refunded", "cancelled");
  public static final List<String> CHANNELS = List.of("web", "web", "app", "app", "store", "phone");
  public static final List<String> QUANTITIES =
      List.of("1", "1", "1", "2", "2", "3", "4", "5", "6", "12");

  /** Each hour's weight in a day's orders: a quiet night, a lunch peak and a busy evening. */
  private static final int[] HOUR_WEIGHTS = {
    2, 1, 1, 1, 1, 2, 3, 5, 7, 9, 10, 11, 14, 13, 10, 9, 9, 11, 13, 16, 17, 14, 9, 4
  };

  private static final int TOTAL_WEIGHT = Arrays.stream(HOUR_WEIGHTS).sum();

  public static ShopData of(long seed) {
    Faker faker = new SeededRandom(seed, "shop").faker(Locale.ENGLISH);
    return new ShopData(
        Stream.generate(() -> faker.numerify("c#####")).distinct().limit(1_500).toList(),
        Stream.generate(() -> faker.regexify("[A-HK-NP-Z]{2}-[0-9]{3}"))
            .distinct()
            .limit(120)
            .toList(),
        Stream.generate(() -> faker.commerce().promotionCode(2)).limit(12).toList());
  }

  /** The time by which {@code share} of a day's orders, from 0 up to 1, has come in. */
  public static LocalTime timeOfDay(double share) {
    double left = share * TOTAL_WEIGHT;
    int hour = 0;
    while (left >= HOUR_WEIGHTS[hour]) {
      left -= HOUR_WEIGHTS[hour++];
    }
    return LocalTime.ofSecondOfDay(hour * 3600L + (int) (left / HOUR_WEIGHTS[hour] * 3600));
  }
}
