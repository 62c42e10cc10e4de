package lab.runner.live;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import lab.harness.verdict.ExerciseId;
import org.jspecify.annotations.Nullable;

/** Joins the watch screen to the page. The screen never waits for the page. */
public final class WatchLink {
  private final AtomicReference<@Nullable ExerciseId> chosen = new AtomicReference<>();
  private volatile @Nullable WatchState state;
  private long version;

  /** It is empty if no watch screen is running. */
  public Optional<WatchState> state() {
    return Optional.ofNullable(state);
  }

  public void publish(WatchState now) {
    state = now;
    announceChange();
  }

  /** For a change beside the state, such as a hint that was taken. */
  public synchronized void announceChange() {
    version++;
    notifyAll();
  }

  /** Waits at most {@code patience} for a version other than {@code seen}, and gives the latest. */
  public synchronized long awaitChange(long seen, Duration patience) throws InterruptedException {
    if (version == seen) {
      wait(patience.toMillis());
    }
    return version;
  }

  /** Asks the watch screen to open {@code exercise}. */
  public void choose(ExerciseId exercise) {
    chosen.set(exercise);
  }

  public Optional<ExerciseId> takeChoice() {
    return Optional.ofNullable(chosen.getAndSet(null));
  }
}
