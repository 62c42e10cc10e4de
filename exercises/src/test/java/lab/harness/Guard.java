package lab.harness;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lab.harness.data.DataFolder;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.harness.verdict.ExerciseResult.CutShort;
import lab.harness.verdict.Outcome;
import lab.harness.verdict.Outcome.Frame;
import org.jspecify.annotations.Nullable;

/** Gives a verdict on an attempt that will never give one: it loops, or it ends the JVM. */
public final class Guard {
  private static final int SECONDS_FOR_A_TEST = 20;
  private static final int BYTES_FOR_A_SECOND_MORE = 500_000;

  /** A test that waits, for a busy machine or for ever, gets this many times its limit. */
  public static final int PATIENCE = 3;

  private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
  private final Consumer<CutShort> lastWords;
  private volatile @Nullable ExerciseId running;
  private long seconds;
  private @Nullable ScheduledFuture<?> alarm;

  /** {@code lastWords} must end the JVM. */
  public Guard(Consumer<CutShort> lastWords) {
    this.lastWords = lastWords;
    Runtime.getRuntime().addShutdownHook(new Thread(this::exiting));
  }

  /** Generous on a slow laptop, and more on large data. */
  public static Duration usualLimit(DataFolder data) {
    return Duration.ofSeconds(SECONDS_FOR_A_TEST + data.largestBytes() / BYTES_FOR_A_SECOND_MORE);
  }

  public void begin(ExerciseId exercise, long secondsForEachTest) {
    running = exercise;
    seconds = secondsForEachTest;
  }

  public void restartClock() {
    stopClock();
    Duration workedAtStart = worked();
    Instant giveUp = Instant.now().plusSeconds(PATIENCE * seconds);
    Runnable look =
        () -> {
          if (worked().minus(workedAtStart).toSeconds() >= seconds
              || Instant.now().isAfter(giveUp)) {
            timeIsUp();
          }
        };
    alarm = clock.scheduleAtFixedRate(look, seconds, 1, TimeUnit.SECONDS);
  }

  public void end() {
    running = null;
    stopClock();
  }

  /** Whether the JVM is unfit for another attempt: memory ran out, or the code is still running. */
  public static boolean hasLeftDamage(ExerciseResult result) {
    return stacks().anyMatch(stack -> !Diagnosis.studentFrames(stack).isEmpty())
        || result instanceof ExerciseResult.Tested tested
            && tested.results().stream()
                .anyMatch(
                    task ->
                        task.outcome() instanceof Outcome.Threw threw
                            && threw.causes().toString().contains("OutOfMemoryError"));
  }

  private static Duration worked() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }

  private void stopClock() {
    if (alarm != null) {
      alarm.cancel(false);
    }
  }

  private void timeIsUp() {
    cutShort(
        "stopped after " + seconds + " seconds",
        "One test takes a second or so. Look for a loop that never ends.",
        stacks());
  }

  private void exiting() {
    List<StackTraceElement[]> exiting =
        stacks().filter(stack -> calls(stack, "java.lang.Runtime", "exit")).toList();
    if (exiting.isEmpty()) {
      // A signal. After Ctrl-C the runner is ending too, and must not record a verdict meanwhile.
      running = null;
    } else if (exiting.stream()
        .anyMatch(
            stack ->
                calls(
                    stack,
                    "org.apache.spark.util.SparkUncaughtExceptionHandler",
                    "uncaughtException"))) {
      cutShort(
          "Spark gave up",
          "Code that Spark ran for you most likely ran out of memory. Look for a list or a string"
              + " that grows without end.",
          Stream.of());
    } else {
      cutShort(
          "your code called System.exit",
          "That ends the tests along with it. Return, or throw an exception.",
          exiting.stream());
    }
  }

  private void cutShort(String what, String why, Stream<StackTraceElement[]> stacks) {
    ExerciseId exercise = running;
    if (exercise != null) {
      List<Frame> frames =
          stacks.flatMap(stack -> Diagnosis.studentFrames(stack).stream()).toList();
      lastWords.accept(new CutShort(exercise, what, why, exercise.lineIn(frames)));
    }
  }

  private static boolean calls(StackTraceElement[] stack, String type, String method) {
    return Arrays.stream(stack)
        .anyMatch(
            frame -> frame.getClassName().equals(type) && frame.getMethodName().equals(method));
  }

  private static Stream<StackTraceElement[]> stacks() {
    return Thread.getAllStackTraces().values().stream();
  }
}
