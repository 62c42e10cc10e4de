package lab.runner.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import jdk.jshell.JShell;
import jdk.jshell.execution.LocalExecutionControlProvider;
import lab.harness.text.LabError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When a script stops, and what it says. */
class ScriptTest {
  @TempDir private Path scratch;

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          int a = 1; int b = a / 0                 => :2: java.lang.ArithmeticException
          int a = "one"                            => :2: incompatible types
          Nothing a = null                         => :2: cannot find symbol
          void f() { g(); } f()                    => :2: Declare or import this first: method g()
          if (true) {                              => :2: The file ends inside this snippet
          /vars                                    => :2: /vars works at the prompt
          """)
  void theFirstFailureIsNamedWithItsLine(String snippet, String reason) {
    String message = assertThrows(LabError.class, () -> run("// first\n" + snippet)).getMessage();
    assertTrue(message.contains("a.jsh" + reason), message);
  }

  @Test
  void aScriptSavedOnWindowsRunsUpToItsExit() throws IOException {
    String script =
        """
        \uFEFF/* A comment
           of two lines. */
        int twice(int n) { return add(n, n); } // add comes later
        int add(int a, int b) {

          // inside
          return a + b;
        }
        int four = " four "
            // A chain may go on with a dot.
            .strip()
            .length()
        if (twice(2) != four) throw new Error();
        /exit 7
        this is never read
        """;
    assertEquals(7, run(script.replace("\n", "\r\n")));
  }

  private int run(String script) throws IOException {
    Path file = Files.writeString(scratch.resolve("a.jsh"), script);
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    var handler = Thread.getDefaultUncaughtExceptionHandler();
    try (JShell shell =
        JShell.builder()
            .executionEngine(new LocalExecutionControlProvider(), Map.of())
            .compilerOptions("--class-path", scratch.toString())
            .build()) {
      return Script.run(file, shell);
    } finally {
      // JShell's local engine replaces both.
      Thread.currentThread().setContextClassLoader(loader);
      Thread.setDefaultUncaughtExceptionHandler(handler);
    }
  }
}
