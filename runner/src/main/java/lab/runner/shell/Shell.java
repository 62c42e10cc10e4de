package lab.runner.shell;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import jdk.jshell.JShell;
import jdk.jshell.spi.ExecutionControl.ExecutionControlException;
import jdk.jshell.tool.JavaShellToolBuilder;
import lab.shell.LabFolder;
import lab.shell.ShellSpark;

/** Runs JShell in this JVM, beside Spark. Each method returns an exit code. */
public final class Shell {
  private static final String BANNER =
      """
      Spark is starting, as `spark`. help() lists the helpers and the guided tours.
      Try modes("partner/orders"). Tab completes a name, and /exit leaves.
      """;

  /** This logger would announce the folder that it makes for JShell's history. */
  private static final Logger PREFERENCES = Logger.getLogger("java.util.prefs");

  private Shell() {}

  /** Opens the prompt. */
  public static int prompt() throws Exception {
    startSpark();
    System.out.print(BANNER);
    PREFERENCES.setLevel(Level.WARNING);
    List<String> options =
        new ArrayList<>(
            List.of("--execution", LocalEngineProvider.NAME, "--class-path", classPath()));
    for (Path file : startUpFiles()) {
      options.addAll(List.of("--startup", file.toString()));
    }
    return JavaShellToolBuilder.builder().start(options.toArray(String[]::new));
  }

  /** Runs the scripts, each from a fresh start. */
  public static int run(List<Path> scripts) throws IOException, ExecutionControlException {
    startSpark();
    for (Path script : scripts) {
      try (JShell shell =
          JShell.builder()
              .executionEngine(LocalEngineProvider.NAME)
              .compilerOptions("--class-path", classPath())
              .build()) {
        for (Path file : startUpFiles()) {
          Script.run(file, shell);
        }
        int exit = Script.run(script, shell);
        if (exit != 0) {
          return exit;
        }
      }
    }
    return 0;
  }

  private static void startSpark() throws IOException, ExecutionControlException {
    LocalEngineProvider.prepare();
    ShellSpark.warmUp();
  }

  private static List<Path> startUpFiles() throws IOException {
    List<Path> files = new ArrayList<>(List.of(StudentClassFolder.imports()));
    files.addAll(LabFolder.current().startUpFiles());
    return files;
  }

  private static String classPath() throws IOException {
    return System.getProperty("java.class.path") + File.pathSeparator + StudentClassFolder.folder();
  }
}
