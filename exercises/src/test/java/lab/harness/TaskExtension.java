package lab.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import lab.harness.data.Delivery;
import lab.harness.spark.SharedSpark;
import lab.harness.spark.SharedSpark.Loan;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.Outcome;
import lab.harness.verdict.TaskResult;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Lends each test a clean session, and turns whatever the test throws into an outcome. */
final class TaskExtension implements ParameterResolver, InvocationInterceptor {
  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    return type == SparkSession.class || type == Path.class;
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Loan loan = loan(context);
    return parameter.getParameter().getType() == Path.class ? loan.scratch() : loan.session();
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
    Delivery<?> delivery = (Delivery<?>) call.getArguments().get(0);
    SparkSession spark = loan(context).session();
    String testClass = context.getRequiredTestClass().getSimpleName();
    ExerciseId exercise = new ExerciseId(testClass.replaceAll("Test$", ""));
    Sitting sitting = Sitting.of(context);
    sitting.starting(exercise);
    Outcome outcome;
    try {
      delivery.key();
      test.proceed();
      outcome = new Outcome.Passed();
    } catch (Throwable thrown) {
      outcome = Diagnosis.of(thrown);
    }
    if (spark.sparkContext().isStopped()) {
      outcome = new Outcome.StoppedSpark();
    }

    Task task = call.getExecutable().getAnnotation(Task.class);
    TaskResult result =
        new TaskResult(
            task.number(), task.title(), shown(delivery.file(), sitting.root()), outcome);
    String message = sitting.record(exercise, result);
    if (!result.passed()) {
      AssertionError failure = new AssertionError(message);
      failure.setStackTrace(new StackTraceElement[0]);
      throw failure;
    }
  }

  /** JUnit closes what is in a test's store when the test ends. */
  private static Loan loan(ExtensionContext context) {
    return context
        .getStore(Namespace.create(TaskExtension.class))
        .computeIfAbsent(Loan.class, absent -> lend(Sitting.of(context)), Loan.class);
  }

  private static Loan lend(Sitting sitting) {
    try {
      return SharedSpark.get(sitting.root(), sitting.data()).lend();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String shown(Path file, Path root) {
    return (file.startsWith(root) ? root.relativize(file) : file).toString();
  }
}
