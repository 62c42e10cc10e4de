package lab.runner.engine;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import lab.harness.Sitting;
import lab.harness.Task;
import lab.harness.data.DataFolder;
import lab.harness.spark.SharedSpark;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.harness.verdict.TaskResult;
import lab.harness.verdict.Verdict;
import lab.runner.engine.Compiler.Compilation;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.engine.support.store.Namespace;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Judges attempts one at a time, with the same JUnit tests that Maven runs. */
public final class Engine {
  private final Path root;
  private final CompletableFuture<?> sparkStart;
  private final Compiler compiler;

  /** Starts Spark in the background, while the first attempt compiles. */
  public Engine(Path root) {
    this.root = root;
    TaskLoaderPlugin.install();
    sparkStart =
        CompletableFuture.runAsync(() -> SharedSpark.get(root), task -> new Thread(task).start());
    compiler = new Compiler();
  }

  /** Calls {@code onProgress} when the tests are about to start, and after each. */
  public ExerciseResult judge(Attempt attempt, Runnable onProgress) {
    ExerciseId exercise = attempt.exercise();
    if (!attempt.sources().containsKey(exercise.source())) {
      return new ExerciseResult.CutShort(
          exercise,
          "its file is missing",
          "To get the stub back, run " + Verdict.LAB + " reset " + exercise.number(),
          0);
    }
    Compilation compiled = compiler.compile(attempt);
    if (!compiled.errors().isEmpty()) {
      return new ExerciseResult.NotCompiled(exercise, compiled.errors());
    }
    // Any new Spark must start before the attempt's class loader is in use, or it would keep that.
    sparkStart.join();
    SharedSpark.get(root, attempt.data());
    StudentClasses classes = new StudentClasses(compiled.classes());
    TaskLoaderPlugin.use(classes);
    try {
      onProgress.run();
      return test(attempt, classes, onProgress);
    } finally {
      TaskLoaderPlugin.use(Engine.class.getClassLoader());
    }
  }

  public SharedSpark awaitSpark() {
    sparkStart.join();
    return SharedSpark.get(root);
  }

  private ExerciseResult test(Attempt attempt, ClassLoader classes, Runnable onProgress) {
    ExerciseId exercise = attempt.exercise();
    List<TaskResult> results = new ArrayList<>();
    Sitting sitting =
        new Listening(
            root,
            attempt.data(),
            result -> {
              results.add(result);
              onProgress.run();
            });
    SummaryGeneratingListener junit = new SummaryGeneratingListener();
    try (LauncherSession session = LauncherFactory.openSession()) {
      session.getStore().put(Namespace.GLOBAL, Sitting.class, sitting);
      session
          .getLauncher()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(selectClass(classes, "lab." + exercise.className() + "Test"))
                  .filters(
                      (PostDiscoveryFilter)
                          test -> FilterResult.includedIf(isWanted(test, attempt)))
                  .build(),
              junit);
    }
    // A failure that no task reported, such as one in setting a test up, must not pass unseen.
    long reported = results.stream().filter(result -> !result.passed()).count();
    if (results.isEmpty() || junit.getSummary().getTotalFailureCount() > reported) {
      String why =
          junit.getSummary().getFailures().stream()
              .map(failure -> failure.getException().toString())
              .reduce((first, last) -> last)
              .orElse("The test class has no task.");
      return new ExerciseResult.CutShort(exercise, "its tests could not run", why, 0);
    }
    return new ExerciseResult.Tested(exercise, List.copyOf(results));
  }

  private static boolean isWanted(TestDescriptor test, Attempt attempt) {
    return attempt.onlyTask() == 0
        || !(test.getSource().orElse(null) instanceof MethodSource method)
        || method.getJavaMethod().getAnnotation(Task.class).number() == attempt.onlyTask();
  }

  private record Listening(Path root, DataFolder data, Consumer<TaskResult> listener)
      implements Sitting {
    @Override
    public String record(ExerciseId exercise, TaskResult result) {
      listener.accept(result);
      return result.title();
    }
  }
}
