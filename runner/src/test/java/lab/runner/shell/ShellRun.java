package lab.runner.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import lab.harness.worker.JvmTuning;
import lab.harness.worker.SparkJvm;
import lab.runner.cli.Lab;

/** What the shell's real JVM did. The text is both its streams, with Unix line ends. */
record ShellRun(int exit, String text) {
  static final Path KIT = Path.of("..").toAbsolutePath().normalize();

  /** Runs at the top of the lab {@code root}, with {@code typed} as all of its input. */
  static ShellRun of(Path root, List<Path> scripts, String typed, Path scratch)
      throws IOException, InterruptedException {
    List<String> flags =
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Dlab.root=" + root,
            "-Djava.util.prefs.userRoot=" + scratch,
            "-Dstdout.encoding=UTF-8");
    ProcessBuilder jvm =
        new SparkJvm(KIT, JvmTuning.PROMPT, flags).running(Lab.class.getName(), "shell");
    scripts.forEach(script -> jvm.command().add(script.toString()));
    Path output = Files.createTempFile(scratch, "output", ".txt");
    Path input = Files.writeString(Files.createTempFile(scratch, "input", ".txt"), typed);
    Process shell =
        jvm.directory(root.toFile())
            .redirectInput(input.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    shell.waitFor(10, TimeUnit.MINUTES);
    int exit = shell.destroyForcibly().waitFor();
    return new ShellRun(exit, new String(Files.readAllBytes(output), UTF_8).replace("\r\n", "\n"));
  }
}
