package lab.runner.shell;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import jdk.jshell.JShell;
import jdk.jshell.tool.JavaShellToolBuilder;
import lab.runner.cli.Lab;
import lab.runner.course.LabError;
import lab.shell.LabFolder;

/** The shell's JVM. The top of the lab is in the property {@code lab.root}. */
public final class ShellMain {
  private static final String BANNER =
      """
      Spark is starting, as `spark`. help() lists the helpers and the guided tours.
      Try modes("partner/orders"). Tab completes a name, and /exit leaves.
      """;

  /** It would announce the folder that it makes for JShell's history. */
  private static final Logger PREFERENCES = Logger.getLogger("java.util.prefs");

  private ShellMain() {}

  /** Runs the scripts named, each from a fresh start, or opens the prompt if there are none. */
  public static void main(String[] scripts) throws Exception {
    Snippets.prepare();
    ShellSpark.warmUp();
    try {
      System.exit(scripts.length == 0 ? prompt() : run(scripts));
    } catch (LabError failed) {
      System.err.println(failed.getMessage());
      System.exit(Lab.FAILED);
    }
  }

  private static int prompt() throws Exception {
    System.out.print(BANNER);
    PREFERENCES.setLevel(Level.WARNING);
    List<String> options =
        new ArrayList<>(List.of("--execution", Snippets.NAME, "--class-path", classPath()));
    for (Path file : startUpFiles()) {
      options.addAll(List.of("--startup", file.toString()));
    }
    return JavaShellToolBuilder.builder().start(options.toArray(String[]::new));
  }

  private static int run(String[] scripts) throws IOException {
    for (String script : scripts) {
      try (JShell shell =
          JShell.builder()
              .executionEngine(Snippets.NAME)
              .compilerOptions("--class-path", classPath())
              .build()) {
        for (Path file : startUpFiles()) {
          Script.run(file, shell);
        }
        int exit = Script.run(Path.of(script), shell);
        if (exit != 0) {
          return exit;
        }
      }
    }
    return 0;
  }

  private static List<Path> startUpFiles() throws IOException {
    List<Path> files = new ArrayList<>(List.of(StudentWork.imports()));
    files.addAll(LabFolder.current().startUpFiles());
    return files;
  }

  private static String classPath() throws IOException {
    return System.getProperty("java.class.path") + File.pathSeparator + StudentWork.folder();
  }
}
