package lab.runner.drill;

/** What a drill practises. A seed picks one by its position, so the order must stay. */
public enum DrillTopic {
  INFERENCE("schema inference", "02"),
  MODES("the three modes", "05"),
  PRUNING("column pruning", "07"),
  CORRUPT_RECORD("the corrupt-record column", "04"),
  FAILFAST("when FAILFAST throws", "06"),
  HEADERS("headers", "10"),
  NULL_LOGIC("null in conditions", "11");

  private final String title;
  private final String lesson;

  DrillTopic(String title, String lesson) {
    this.title = title;
    this.lesson = lesson;
  }

  public String title() {
    return title;
  }

  /** The number of the exercise whose lesson teaches it. A handout may lack that exercise. */
  public String lesson() {
    return lesson;
  }

  static DrillTopic of(long seed) {
    return values()[Math.floorMod(seed, values().length)];
  }

  /** A seed near {@code number} whose question is on this topic. */
  long seedNear(long number) {
    return number - of(number).ordinal() + ordinal();
  }
}
