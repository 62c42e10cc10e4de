package lab.harness.engine;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import lab.harness.Task;
import lab.harness.TestRunContext;
import lab.harness.compile.Compilation;
import lab.harness.compile.StudentCompiler;
import lab.harness.course.Attempt;
import lab.harness.data.DataFolder;
import lab.harness.spark.SharedSpark;
import lab.harness.spark.WorkFolder;
import lab.harness.text.LabError;
import lab.harness.verdict.TaskResult;
import lab.harness.verdict.TestCase;
import org.junit.platform.engine.support.store.Namespace;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Compiles an attempt, and runs its JUnit tests one task at a time. */
public final class TaskRunner {
  /** Looking for JUnit's plug-ins would search every jar of Spark's. */
  private static final LauncherConfig JUNIT =
      LauncherConfig.builder()
          .enableLauncherSessionListenerAutoRegistration(false)
          .enableLauncherDiscoveryListenerAutoRegistration(false)
          .enableTestExecutionListenerAutoRegistration(false)
          .enablePostDiscoveryFilterAutoRegistration(false)
          .build();

  private final Path root;
  private final CompletableFuture<?> sparkStart;
  private final StudentCompiler compiler;
  private final TaskRecordings recordings = new TaskRecordings();
  private ReusedClassLoader sparksLoader = new ReusedClassLoader();
  private List<Method> tests = List.of();

  /** Starts Spark in the background, while the first attempt compiles. */
  public TaskRunner(Path root, int threads) {
    this.root = root;
    TaskLoaderPlugin.install();
    sparkStart =
        CompletableFuture.runAsync(
            () -> SharedSpark.get(root, threads), task -> new Thread(task).start());
    compiler = new StudentCompiler();
  }

  /** Makes {@code attempt} the one whose tasks are run, if it compiles. */
  public Compilation load(Attempt attempt) throws ClassNotFoundException {
    tests = List.of();
    recordings.clear();
    Compilation compiled = compiler.compile(attempt);
    if (compiled.errors().isEmpty()) {
      ClassLoader classes =
          new StudentClassLoader(compiled.classes(), TaskRunner.class.getClassLoader());
      sparksLoader = sparksLoader.switchTo(classes);
      Class<?> test = classes.loadClass("lab." + attempt.exercise().className() + "Test");
      tests =
          Arrays.stream(test.getDeclaredMethods())
              .filter(method -> method.isAnnotationPresent(Task.class))
              .sorted(Comparator.comparing(Method::getName))
              .toList();
    }
    return compiled;
  }

  /** The title of each task of the loaded attempt, by its number. */
  public SortedMap<Integer, String> tasks() {
    SortedMap<Integer, String> titles = new TreeMap<>();
    for (Method test : tests) {
      Task task = test.getAnnotation(Task.class);
      titles.putIfAbsent(task.number(), task.title());
    }
    return titles;
  }

  /**
   * Runs the tests of {@code task} until one fails.
   *
   * @throws LabError if the kit failed, so that there is no verdict on the code
   */
  public TaskResult run(int task, DataFolder data, Consumer<TestCase> onStart) {
    // A new Spark must start before the attempt's class loader is in use, or it would keep that.
    sparkStart.join();
    WorkFolder work = SharedSpark.get(root, data).work();
    OneTask context = new OneTask(root, data, onStart, recordings, work, new ArrayList<>());
    SummaryGeneratingListener junit = new SummaryGeneratingListener();
    TaskLoaderPlugin.use(sparksLoader);
    try (LauncherSession session = LauncherFactory.openSession(JUNIT)) {
      session.getStore().put(Namespace.GLOBAL, TestRunContext.class, context);
      session.getLauncher().execute(request(task), junit);
    } finally {
      TaskLoaderPlugin.use(TaskRunner.class.getClassLoader());
    }

    List<Throwable> failures =
        junit.getSummary().getFailures().stream().map(failure -> failure.getException()).toList();
    Optional<String> problem = failures.isEmpty() ? Optional.empty() : work.problem();
    if (problem.isPresent()) {
      throw new LabError(problem.get());
    }
    // A failure outside any task, such as one in setting a test up, must not pass unseen.
    if (context.results().isEmpty() || !failures.isEmpty() && !context.isDecided()) {
      throw new LabError("The tests of task " + task + " could not run: " + failures);
    }
    return context.results().get(context.results().size() - 1);
  }

  /** Runs {@link WarmUp} so that the tests can use the code that Spark generates for it. */
  public void warmUp(BooleanSupplier isNeededElsewhere) throws IOException {
    SharedSpark spark = awaitSpark();
    TaskLoaderPlugin.use(sparksLoader);
    try {
      WarmUp.run(spark, isNeededElsewhere);
    } finally {
      TaskLoaderPlugin.use(TaskRunner.class.getClassLoader());
    }
  }

  public TaskRecordings recordings() {
    return recordings;
  }

  public SharedSpark awaitSpark() {
    sparkStart.join();
    return SharedSpark.get(root);
  }

  private LauncherDiscoveryRequest request(int task) {
    return LauncherDiscoveryRequestBuilder.request()
        .enableImplicitConfigurationParameters(false)
        .selectors(
            tests.stream()
                .filter(test -> test.getAnnotation(Task.class).number() == task)
                .map(test -> selectMethod(test.getDeclaringClass(), test))
                .toList())
        .build();
  }

  private record OneTask(
      Path root,
      DataFolder data,
      Consumer<TestCase> onStart,
      TaskRecordings recordings,
      WorkFolder work,
      List<TaskResult> results)
      implements TestRunContext {
    @Override
    public boolean isDecided() {
      return !results.stream().allMatch(TaskResult::passed);
    }

    @Override
    public void starting(TestCase test) {
      onStart.accept(test);
      recordings.start();
    }

    @Override
    public void finished(TaskResult result) {
      results.add(result);
      recordings.finish(result, work);
    }
  }
}
