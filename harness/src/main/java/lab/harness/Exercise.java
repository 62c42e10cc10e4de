package lab.harness;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Comparator;
import org.junit.jupiter.api.MethodDescriptor;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;
import org.junit.jupiter.api.TestMethodOrder;

/** Marks the test class of an exercise, whose name is the exercise's followed by {@code Test}. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@TestMethodOrder(Exercise.ByTask.class)
public @interface Exercise {

  /** Runs tests by task number, then by name. */
  final class ByTask implements MethodOrderer {
    ByTask() {}

    @Override
    public void orderMethods(MethodOrdererContext context) {
      context
          .getMethodDescriptors()
          .sort(
              Comparator.comparing(ByTask::number)
                  .thenComparing(test -> test.getMethod().getName()));
    }

    private static int number(MethodDescriptor test) {
      return test.findAnnotation(Task.class).orElseThrow().number();
    }
  }
}
