package lab.runner.worker;

import java.util.List;
import java.util.stream.Stream;
import lab.harness.data.DataFolder;

/** The compiler and the collector for a JVM that runs Spark, by the kind of work that it gets. */
public enum Tuning {
  /** Short work on small files, where the optimising compiler would not pay for itself. */
  ONE_RUN("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"),

  /**
   * One save after another. Spark runs most of its methods just a few times for each query, so they
   * are compiled to machine code far sooner than usual. That costs the start a second.
   */
  MANY_RUNS(
      "-XX:TieredStopAtLevel=1",
      "-XX:+UseSerialGC",
      "-XX:CompileThresholdScaling=0.01",
      "-XX:ReservedCodeCacheSize=200m"),

  /** Questions on files of any size. The optimising compiler is kept for loops over many rows. */
  PROMPT(
      "-XX:+UseParallelGC",
      "-Xmn256m",
      "-XX:Tier4InvocationThreshold=300000",
      "-XX:Tier4MinInvocationThreshold=50000",
      "-XX:Tier4CompileThreshold=400000",
      "-XX:Tier4BackEdgeThreshold=1000000"),

  /**
   * Millions of rows. It inlines less: on a run of seconds, the compiler's own time outweighs what
   * it would gain. And few objects outlive a row, so a young generation of gigabytes is a waste.
   */
  LARGE_FILES(
      "-XX:+UseParallelGC", "-Xmn256m", "-XX:InlineSmallCode=1000", "-XX:FreqInlineSize=100");

  private final List<String> flags;

  Tuning(String... flags) {
    this.flags = Stream.concat(Stream.of(flags), Stream.of("-XX:MetaspaceSize=256m")).toList();
  }

  /** This tuning, unless {@code data} is too large for it. */
  public Tuning unlessLarge(DataFolder data) {
    return data.isLarge() ? LARGE_FILES : this;
  }

  List<String> flags() {
    return flags;
  }
}
