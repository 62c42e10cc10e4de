package lab.runner.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Builds the runner into {@code .lab/build}, where {@code mvn clean} does not reach. The launchers
 * run this file from source when there is no build yet, so it uses the JDK alone.
 */
public final class Bootstrap {
  /** What the build is made from. The student's files are not among them. */
  private static final List<String> MODULES =
      List.of("runner", "generator", "quarantine", "jshell");

  private static final String HARNESS = "exercises/src/test/java/lab/harness";
  private static final int DOWNLOADS_FOR_A_DOT = 20;

  private final Path root;
  private final Path build;

  Bootstrap(Path root) {
    this.root = root;
    build = buildFolder(root);
  }

  /** {@code check ROOT} exits with 0 if the build is current. {@code build ROOT} makes it so. */
  public static void main(String[] args) throws InterruptedException {
    try {
      Bootstrap lab = new Bootstrap(Path.of(args[1]).toRealPath());
      if (args[0].equals("check")) {
        System.exit(lab.isCurrent() ? 0 : 1);
      }
      lab.buildOnce();
    } catch (IOException e) {
      System.err.println(e.getClass() == IOException.class ? e.getMessage() : e.toString());
      System.exit(1);
    }
  }

  private static Path buildFolder(Path root) {
    return root.resolve(".lab").resolve("build");
  }

  /** The class-data archive of a JVM that runs Spark. */
  public static Path sparkArchive(Path root) {
    return buildFolder(root).resolve("spark.jsa");
  }

  /** The {@code java} command of this JVM. */
  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Writes an argument file, which {@code java} reads in the system's own encoding. */
  public static void writeArguments(Path file, List<String> arguments) throws IOException {
    Files.write(
        file,
        arguments.stream()
            .map(argument -> '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
            .toList(),
        Charset.forName(System.getProperty("sun.jnu.encoding")));
  }

  boolean isCurrent() throws IOException {
    Path stamp = build.resolve("stamp");
    if (!Files.exists(stamp) || !Files.readString(stamp).equals(fingerprint())) {
      return false;
    }
    for (String jar : jars()) {
      if (!new File(jar).exists()) {
        return false;
      }
    }
    return true;
  }

  /** The runner's class path. */
  List<String> jars() throws IOException {
    return Files.readAllLines(build.resolve("jars.txt"));
  }

  /** Changes with the sources, the JDK and the lab's place on disk. */
  private String fingerprint() {
    long hash = List.of(root.toString(), java(), System.getProperty("java.vm.version")).hashCode();
    hash += fingerprint(root.resolve("pom.xml").toFile());
    hash += fingerprint(root.resolve(HARNESS).toFile());
    for (String module : MODULES) {
      hash += fingerprint(root.resolve(module).resolve("pom.xml").toFile());
      hash += fingerprint(root.resolve(module).resolve("src/main").toFile());
    }
    return Long.toHexString(hash);
  }

  private static long fingerprint(File file) {
    File[] children = file.listFiles();
    if (children == null) {
      return file.getPath().hashCode() * (31 * file.lastModified() + file.length());
    }
    long sum = 0;
    for (File child : children) {
      sum += child.getName().startsWith(".") ? 0 : fingerprint(child);
    }
    return sum;
  }

  /** A second terminal waits for the first one's build, and then has nothing to do. */
  private void buildOnce() throws IOException, InterruptedException {
    Files.createDirectories(build);
    try (FileChannel lock = FileChannel.open(build.resolve("lock"), CREATE, WRITE)) {
      if (lock.tryLock() == null) {
        System.err.println("Waiting for the lab's build in another terminal.");
        lock.lock();
      }
      if (isCurrent()) {
        return;
      }
      requireMaven();
      System.err.println("Setting the lab up. This happens once, and again after an update.");
      String stamp = fingerprint();
      Files.deleteIfExists(build.resolve("stamp"));
      runMaven();
      installJars();
      prepareArchives();
      Files.writeString(build.resolve("stamp"), stamp);
    }
  }

  private void requireMaven() throws IOException {
    String install = " Install Maven 3.8 or later, and put its bin folder on your PATH.";
    String output;
    try {
      output = new String(maven("--version").start().getInputStream().readAllBytes(), UTF_8);
    } catch (IOException missing) {
      throw new IOException("The lab's first start needs Maven, and mvn was not found." + install);
    }
    Matcher version = Pattern.compile("Apache Maven (\\d+)\\.(\\d+)").matcher(output);
    if (!version.find()) {
      throw new IOException("Maven does not start:\n" + output.strip() + "\n" + install.strip());
    }
    if (Integer.parseInt(version.group(1)) * 100 + Integer.parseInt(version.group(2)) < 308) {
      throw new IOException(version.group() + " is too old for the lab." + install);
    }
  }

  private void runMaven() throws IOException, InterruptedException {
    System.err.print("[1/2] Fetching Spark and building the runner ");
    Process maven = maven("package", "-pl", "runner", "-am", "-Dmaven.test.skip").start();
    List<String> log = new ArrayList<>();
    int downloads = 0;
    try (BufferedReader output = maven.inputReader()) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        log.add(line);
        if (line.contains("] Building ")
            || line.contains("Downloaded from") && ++downloads % DOWNLOADS_FOR_A_DOT == 0) {
          System.err.print('.');
        }
      }
    }
    System.err.println();
    Path logFile = Files.write(build.resolve("maven.log"), log);
    if (maven.waitFor() != 0) {
      log.stream().filter(line -> line.startsWith("[ERROR]")).limit(3).forEach(System.err::println);
      throw new IOException(
          "The build failed. The first start needs a network: check yours, and try again.\n"
              + "Maven's whole log is in "
              + logFile);
    }
  }

  /** Copies the kit's own jars out of target/, and writes the class path down. */
  private void installJars() throws IOException {
    List<String> jars = new ArrayList<>();
    for (String line : Files.readAllLines(root.resolve("runner/target/jars.txt"))) {
      Path jar = Path.of(line);
      if (jar.startsWith(root) && root.relativize(jar).getName(1).toString().equals("target")) {
        String module = root.relativize(jar).getName(0).toString();
        jar = Files.copy(jar, build.resolve(module + ".jar"), REPLACE_EXISTING);
      }
      jars.add(jar.toString());
    }
    writeArguments(
        build.resolve("runner.args"),
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Xlog:disable",
            "--enable-native-access=ALL-UNNAMED",
            "-Dlab.root=" + root,
            "-cp",
            String.join(File.pathSeparator, jars)));
    Files.write(build.resolve("jars.txt"), jars);
  }

  /** A class-data archive holds classes parsed and verified. The lab also works without. */
  private void prepareArchives() throws IOException, InterruptedException {
    System.err.println("[2/2] Rehearsing Spark, so that it starts faster from now on");
    Files.deleteIfExists(build.resolve("runner.jsa"));
    // Meanwhile Maven fetches what the student's own commands need, so that they work offline.
    Process fetching =
        maven(
                "clean",
                "exec:exec",
                "test",
                "-pl",
                "exercises",
                "-Dex=01",
                "-Dgroups=no-test",
                "-Dmaven.clean.skip",
                "-Dexec.skip")
            .redirectOutput(build.resolve("fetching.log").toFile())
            .start();
    new ProcessBuilder(
            java(),
            "-XX:ArchiveClassesAtExit=" + build.resolve("runner.jsa"),
            "@" + build.resolve("runner.args"),
            "lab.runner.cli.Lab",
            "rehearse")
        .redirectErrorStream(true)
        .redirectOutput(Redirect.to(build.resolve("rehearsal.log").toFile()))
        .start()
        .waitFor();
    fetching.waitFor();
  }

  private ProcessBuilder maven(String... arguments) {
    List<String> command =
        new ArrayList<>(List.of(File.separatorChar == '\\' ? "mvn.cmd" : "mvn", "-B"));
    command.addAll(List.of(arguments));
    ProcessBuilder maven = new ProcessBuilder(command).directory(root.toFile());
    maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return maven.redirectErrorStream(true);
  }
}
