package lab.runner.shell;

import java.util.concurrent.CompletableFuture;
import lab.harness.spark.LabSpark;
import lab.harness.spark.WorkFolder;
import lab.shell.LabFolder;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** The shell's Spark, which starts on a thread of its own while JShell does. */
public final class ShellSpark {
  static final WorkFolder WORK = WorkFolder.in(LabFolder.current().root());

  private static volatile @Nullable CompletableFuture<SparkSession> session;

  private ShellSpark() {}

  /** Waits for the session. In a plain {@code jshell}, this also starts it. */
  public static SparkSession session() {
    CompletableFuture<SparkSession> started = session;
    return (started == null ? restart() : started).join();
  }

  static CompletableFuture<SparkSession> restart() {
    if (session != null) {
      session.join().stop();
    }
    // A new thread, unlike a pool's, inherits the caller's context class loader.
    CompletableFuture<SparkSession> starting =
        CompletableFuture.supplyAsync(ShellSpark::start, task -> new Thread(task, "spark").start());
    session = starting;
    return starting;
  }

  static void cancelJobs() {
    session().sparkContext().cancelAllJobs();
  }

  private static SparkSession start() {
    String cores = Integer.toString(Runtime.getRuntime().availableProcessors());
    return LabSpark.start(
        LabSpark.smallFileSettings(WORK)
            .setMaster("local[*]")
            .set("spark.sql.shuffle.partitions", cores));
  }
}
