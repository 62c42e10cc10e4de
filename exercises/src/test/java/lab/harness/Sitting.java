package lab.harness;

import java.nio.file.Path;
import lab.harness.data.DataFolder;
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

  /** Takes a result, and returns the message that JUnit is to report if it is a failure. */
  String record(ExerciseId exercise, TaskResult result);

  static Sitting of(ExtensionContext context) {
    return context
        .getStore(StoreScope.LAUNCHER_SESSION, Namespace.GLOBAL)
        .computeIfAbsent(Sitting.class, absent -> new BuildToolSitting(), Sitting.class);
  }
}
