package lab.harness;

import java.nio.file.Path;
import lab.harness.data.DataFolder;
import lab.harness.spark.Preloader;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.TaskResult;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.StoreScope;

/**
 * One run of some exercises' tests: where it finds its files, and who hears the results. The runner
 * puts its own in the launcher session's global store, under {@code Sitting.class}.
 */
public interface Sitting {
  /** The top of the lab. */
  Path root();

  DataFolder data();

  /** A test of {@code exercise} is about to run, and Spark has started. */
  default void starting(ExerciseId exercise) {}

  /** Takes a result, and returns the message that JUnit is to report if it is a failure. */
  String record(ExerciseId exercise, TaskResult result);

  static Sitting of(ExtensionContext context) {
    return context
        .getStore(StoreScope.LAUNCHER_SESSION, Namespace.GLOBAL)
        .computeIfAbsent(Sitting.class, absent -> ofBuildTool(), Sitting.class);
  }

  private static Sitting ofBuildTool() {
    if (!Boolean.getBoolean("lab.archived")) {
      Preloader.start();
    }
    String verdictFile = System.getProperty("lab.verdict");
    return verdictFile == null ? new PlainSitting() : new MavenSitting(verdictFile);
  }
}
