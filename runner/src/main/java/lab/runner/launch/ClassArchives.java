package lab.runner.launch;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes the class-data archives, from which a JVM takes classes already parsed and verified. One is
 * for Spark, and one for the lab's commands. This file is run from source, so it uses the JDK
 * alone.
 */
public record ClassArchives(Path root) {
  /** In the background, it first leaves the processors to the student's first verdict. */
  private static final long MILLIS_BEFORE_STARTING = 12_000;

  /** Takes the top of the lab. */
  public static void main(String[] args) throws IOException, InterruptedException {
    ClassArchives archives = new ClassArchives(Path.of(args[0]));
    try (FileChannel lock = FileChannel.open(archives.file("archiving.lock"), CREATE, WRITE)) {
      if (lock.tryLock() != null) {
        Thread.sleep(MILLIS_BEFORE_STARTING);
        archives.make();
      }
    }
  }

  /** Makes them now, or waits for the process that is making them. */
  public void make() throws IOException, InterruptedException {
    try (FileChannel lock = FileChannel.open(file("lock"), CREATE, WRITE)) {
      lock.lock();
      if (Files.exists(file("stamp")) && !Files.exists(file("archived"))) {
        make(
            "spark",
            jars("spark"),
            flags("spark.args"),
            "lab.harness.engine.ArchiveTraining",
            root.toString());
        make("lab", allJars(), "@" + file("lab.args"), "list");
        // Even if the JVM could not make them. The lab works without, and must not try for ever.
        Files.writeString(file("archived"), "");
      }
    }
  }

  /** Runs a program to list the classes that it loads, and archives those on {@code classPath}. */
  private void make(String name, String classPath, String... program)
      throws IOException, InterruptedException {
    Path archive = file(name + ".jsa");
    if (Files.exists(archive)) {
      return;
    }
    Path list = file(name + ".classes");
    List<String> training =
        new ArrayList<>(List.of("-XX:DumpLoadedClassList=" + list, "-Dlab.root=" + root));
    training.addAll(List.of(program));
    java(allJars(), training);

    Path draft = file(name + "-" + ProcessHandle.current().pid() + ".draft");
    if (java(
        classPath,
        List.of(
            "-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + draft))) {
      Files.move(draft, archive);
    }
  }

  private boolean java(String classPath, List<String> arguments)
      throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(java, flags("common.args"), flags("one-run.args"), "-Xmx1g", "-cp", classPath));
    command.addAll(arguments);
    return new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.appendTo(file("archive.log").toFile()))
            .start()
            .waitFor()
        == 0;
  }

  private String allJars() {
    return jars("spark") + File.pathSeparator + jars("tools");
  }

  private String jars(String folder) {
    return file(folder) + File.separator + "*";
  }

  private String flags(String name) {
    return "@" + root.resolve("harness").resolve("jvm").resolve(name);
  }

  private Path file(String name) {
    return root.resolve(".lab").resolve("build").resolve(name);
  }
}
