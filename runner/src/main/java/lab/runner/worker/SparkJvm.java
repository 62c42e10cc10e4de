package lab.runner.worker;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lab.harness.spark.WorkFolder;
import lab.runner.launch.Bootstrap;

/** Command lines for a second JVM, in which Spark can run, on this one's class path. */
public final class SparkJvm {
  /** What Spark needs. The root pom.xml gives Surefire the same. */
  public static final List<String> FOR_SPARK =
      List.of(
          "-Dfile.encoding=UTF-8",
          "-Dsun.misc.unsafe.memory.access=allow",
          "--enable-native-access=ALL-UNNAMED",
          "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
          "--add-opens=java.base/java.nio=ALL-UNNAMED",
          "--add-opens=java.base/sun.util.calendar=ALL-UNNAMED",
          "--add-opens=java.base/java.lang.invoke=ALL-UNNAMED");

  /** For short work on small files: the optimising compiler would not pay for itself. */
  public static final List<String> QUICK_START =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:MetaspaceSize=256m");

  private SparkJvm() {}

  /** The class-data archive that the first start made. A JVM that cannot use it starts slower. */
  public static Path archive(Path root) {
    return Bootstrap.sparkArchive(root);
  }

  /** Reads the {@link #archive}, and keeps the JVM's remarks on it off the screen. */
  public static List<String> withArchive(Path root) {
    return List.of("-XX:SharedArchiveFile=" + archive(root), "-Xlog:disable");
  }

  /** Runs {@code command} with this process's input and output, and ends it if this one ends. */
  public static int runInThisTerminal(List<String> command)
      throws IOException, InterruptedException {
    Process child = new ProcessBuilder(command).inheritIO().start();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  child.destroy();
                  child.onExit().join();
                }));
    return child.waitFor();
  }

  /** The command that runs {@code main}; its arguments can be added. */
  public static List<String> command(Path root, List<String> flags, Class<?> main)
      throws IOException {
    Path classPath = WorkFolder.in(root).path().resolve("class-path.args");
    Bootstrap.writeArguments(classPath, List.of("-cp", System.getProperty("java.class.path")));
    List<String> command = new ArrayList<>(List.of(Bootstrap.java(), "@" + classPath));
    command.addAll(FOR_SPARK);
    command.addAll(flags);
    command.add(main.getName());
    return command;
  }
}
