package lab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** What the first start downloads into an empty Maven cache, and that it is all that is needed. */
record FirstStart(Workspace space, StockLab stockLab) {
  /** The manual's Maven commands, short of the kit's own long tests. */
  private static final List<String> OFFLINE =
      List.of(
          "clean test -Dex=06",
          "-pl exercises compile exec:exec",
          "-pl generator compile exec:java",
          "-pl runner -am -DskipTests package",
          "test -pl jshell -Dtest=PlainLocalFileSystemTest",
          "-f quarantine/pom.xml -Psubmit -DskipTests package");

  void compare() throws IOException, InterruptedException {
    String stockCache = space.unusedPath("stock-cache");
    Timing stock = stockLab.time("-Dmaven.repo.local=" + stockCache);
    Workspace.report(
        "Stock lab, empty Maven cache", stock, megabytes(stockCache) + " MB downloaded");

    String cache = space.unusedPath("cache");
    Path lab = space.solvedClone("first");
    Files.writeString(
        lab.resolve(".mvn/maven.config"), "-Dmaven.repo.local=" + cache, StandardOpenOption.APPEND);
    Timing ours = TimedProcess.time(lab, "./lab", "run", "01");
    Workspace.report(
        "First `./lab run 01`, empty Maven cache", ours, megabytes(cache) + " MB downloaded");
    TimedProcess.time(lab, "./lab", "setup");
    for (String command : OFFLINE) {
      TimedProcess.time(lab, ("mvn --offline -q " + command).split(" "));
    }
  }

  private static long megabytes(String folder) {
    return FileUtils.sizeOfDirectory(Path.of(folder).toFile()) / 1_000_000;
  }
}
