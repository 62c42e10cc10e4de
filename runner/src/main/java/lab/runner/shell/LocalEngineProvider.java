package lab.runner.shell;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import jdk.jshell.execution.LocalExecutionControl;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControl.ExecutionControlException;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;
import lab.shell.ShellSpark;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs JShell's snippets in this JVM, beside Spark. JShell finds this class as a service, and asks
 * it for an engine at the start and after each {@code /reset} or {@code /reload}.
 */
public final class LocalEngineProvider implements ExecutionControlProvider {
  static final String NAME = "lab";

  private static @Nullable Engine prepared;

  /** For the service loader. */
  public LocalEngineProvider() {}

  /** Makes the first engine before JShell asks, so that Spark starts at once. */
  static void prepare() throws IOException, ExecutionControlException {
    prepared = new Engine();
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public ExecutionControl generate(ExecutionEnv env, Map<String, String> parameters)
      throws IOException, ExecutionControlException {
    Engine engine = prepared == null ? new Engine() : prepared;
    prepared = null;
    return engine;
  }

  private static final class Engine extends LocalExecutionControl {
    Engine() throws IOException, ExecutionControlException {
      // JShell has just made the snippets' loader this thread's context loader. Spark's executor
      // keeps the one that it starts under, and can run only the lambdas that it finds there.
      addToClasspath(StudentClassFolder.folder().toString());
      ShellSpark.restart();
      StudentClassFolder.compile().forEach(System.err::println);
    }

    /** Ctrl-C. Ending the snippet alone would leave its job running. */
    @Override
    public void stop() throws EngineTerminationException, InternalException {
      ShellSpark.cancelJobs();
      super.stop();
    }

    /** Spark's own frames would push the message off the screen. */
    @Override
    protected String throwConvertedInvocationException(Throwable thrown)
        throws RunException, InternalException {
      for (Throwable link : ExceptionUtils.getThrowableList(thrown)) {
        link.setStackTrace(
            Arrays.stream(link.getStackTrace())
                .filter(frame -> frame.getClassName().matches("(REPL|lab)\\.[^.]+"))
                .toArray(StackTraceElement[]::new));
      }
      return super.throwConvertedInvocationException(thrown);
    }
  }
}
