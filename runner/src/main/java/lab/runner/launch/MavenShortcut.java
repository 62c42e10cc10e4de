package lab.runner.launch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Lends the runner's class-data archive to {@code mvn test -Dex=NN}. An archive fits only a class
 * path that starts as its own did, so this gives Surefire's JVM the runner's, followed by Surefire
 * and the exercise.
 */
public final class MavenShortcut {
  private MavenShortcut() {}

  /**
   * Takes the top of the lab, Spark's version, the rest of the class path and an argument file. It
   * fills that file only if the runner's build is of the same sources, Spark and JDK as Maven's.
   */
  public static void main(String[] args) throws IOException {
    Path root = Path.of(args[0]).toRealPath();
    Bootstrap build = new Bootstrap(root);
    Path archive = Bootstrap.sparkArchive(root);
    if (build.isCurrent() && Files.exists(archive) && args[2].contains("surefire-junit-platform")) {
      List<String> jars = new ArrayList<>(build.jars());
      if (jars.stream().anyMatch(jar -> jar.endsWith("spark-sql_2.13-" + args[1] + ".jar"))) {
        jars.add(args[2]);
        Bootstrap.writeArguments(
            Path.of(args[3]),
            List.of(
                "-XX:SharedArchiveFile=" + archive,
                "-Xlog:disable",
                "-Dlab.archived=true",
                "-cp",
                String.join(File.pathSeparator, jars)));
      }
    }
  }
}
