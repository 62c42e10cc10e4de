package lab.runner.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lab.harness.spark.WorkFolder;
import lab.runner.launch.Bootstrap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** Command lines for a second JVM, in which Spark can run, on this one's class path. */
public final class SparkJvm {
  private SparkJvm() {}

  /** Reads the first start's class-data archive, and keeps the JVM's remarks off the screen. */
  public static List<String> withArchive(Path root) {
    return List.of("-XX:SharedArchiveFile=" + Bootstrap.sparkArchive(root), "-Xlog:disable");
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
  public static List<String> command(Path root, Tuning tuning, List<String> flags, Class<?> main)
      throws IOException {
    Path classPath = WorkFolder.in(root).path().resolve("class-path.args");
    Bootstrap.writeArguments(classPath, List.of("-cp", System.getProperty("java.class.path")));
    List<String> command = new ArrayList<>(List.of(Bootstrap.java(), "@" + classPath));
    String needs = IOUtils.toString(SparkJvm.class.getResource("spark-needs.txt"), UTF_8);
    command.addAll(List.of(StringUtils.split(needs)));
    command.addAll(tuning.flags());
    command.addAll(flags);
    command.add(main.getName());
    return command;
  }
}
