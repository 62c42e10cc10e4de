package lab.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import lab.harness.data.Delivery;
import lab.harness.spark.SharedSpark;
import lab.harness.spark.SharedSpark.TestSession;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.TaskOutcome;
import lab.harness.verdict.TaskResult;
import lab.harness.verdict.TestCase;
import lab.harness.verdict.VerdictText;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Gives each test a clean session, and turns whatever the test throws into an outcome. */
final class TaskExtension implements ExecutionCondition, ParameterResolver, InvocationInterceptor {
  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    return TestRunContext.of(context).isDecided()
        ? ConditionEvaluationResult.disabled("An earlier test of this task has failed.")
        : ConditionEvaluationResult.enabled(null);
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    return type == SparkSession.class || type == Path.class;
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    TestSession test = session(context);
    return parameter.getParameter().getType() == Path.class ? test.scratch() : test.session();
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> body, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
    Delivery<?> delivery = (Delivery<?>) call.getArguments().get(0);
    SparkSession spark = session(context).session();
    TestRunContext run = TestRunContext.of(context);
    Task task = call.getExecutable().getAnnotation(Task.class);
    TestCase test = new TestCase(task.number(), task.title(), shown(delivery.file(), run.root()));
    run.starting(test);

    TaskOutcome outcome;
    try {
      delivery.key();
      body.proceed();
      outcome = new TaskOutcome.Passed();
    } catch (Throwable thrown) {
      outcome = Diagnosis.of(thrown);
    }
    if (spark.sparkContext().isStopped()) {
      outcome = new TaskOutcome.StoppedSpark();
    }

    TaskResult result = test.with(outcome);
    run.finished(result);
    if (!result.passed()) {
      String testClass = context.getRequiredTestClass().getSimpleName();
      ExerciseId exercise = new ExerciseId(testClass.replaceAll("Test$", ""));
      AssertionError failure =
          new AssertionError(String.join("\n", VerdictText.PLAIN.failure(exercise, result)));
      failure.setStackTrace(new StackTraceElement[0]);
      throw failure;
    }
  }

  /** JUnit closes what is in a test's store when the test ends. */
  private static TestSession session(ExtensionContext context) {
    return context
        .getStore(Namespace.create(TaskExtension.class))
        .computeIfAbsent(
            TestSession.class, absent -> open(TestRunContext.of(context)), TestSession.class);
  }

  private static TestSession open(TestRunContext run) {
    try {
      return SharedSpark.get(run.root(), run.data()).openSession();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String shown(Path file, Path root) {
    return (file.startsWith(root) ? root.relativize(file) : file).toString();
  }
}
