package lab.harness;

import java.nio.file.Path;
import lab.harness.data.DataFolder;
import lab.harness.verdict.TaskResult;
import lab.harness.verdict.TestCase;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.StoreScope;

/**
 * Tells the tests where their files are, and receives their results. The worker puts its own into
 * JUnit's global store, under {@code TestRunContext.class}. An IDE's run gets an {@link
 * IdeRunContext}.
 */
public interface TestRunContext {
  /** The top of the lab. */
  Path root();

  DataFolder data();

  /** Whether the remaining tests can be skipped, because the verdict is known. */
  default boolean isDecided() {
    return false;
  }

  /** Spark has started, and {@code test} is about to run. */
  default void starting(TestCase test) {}

  default void finished(TaskResult result) {}

  static TestRunContext of(ExtensionContext context) {
    return context
        .getStore(StoreScope.LAUNCHER_SESSION, Namespace.GLOBAL)
        .computeIfAbsent(
            TestRunContext.class, absent -> IdeRunContext.start(), TestRunContext.class);
  }
}
