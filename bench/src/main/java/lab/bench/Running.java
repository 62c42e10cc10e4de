package lab.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A command under the stopwatch. A run that does not end as expected is an error, not a time. */
final class Running implements AutoCloseable {
  private static final long NANOS_BETWEEN_MEMORY_READINGS = 200_000_000;
  private static final long MOST_NANOS = TimeUnit.MINUTES.toNanos(30);

  private final List<String> command;
  private final Process process;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private long start = System.nanoTime();
  private long lastReading;
  private long kilobytes;

  private Running(Path folder, List<String> command) throws IOException {
    this.command = command;
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("TERM", "xterm");
    process = builder.redirectErrorStream(true).start();
  }

  /** Runs a command to its end, which must be exit code 0. */
  static Cost time(Path folder, String... command) throws IOException, InterruptedException {
    try (Running run = new Running(folder, List.of(command))) {
      run.process.getOutputStream().close();
      while (!run.process.waitFor(2, TimeUnit.MILLISECONDS)) {
        run.look();
      }
      Cost cost = run.cost();
      if (run.process.exitValue() != 0) {
        run.process.getInputStream().transferTo(run.output);
        throw run.failure("exited with " + run.process.exitValue());
      }
      return cost;
    }
  }

  /** Starts a shell command in a terminal of its own. */
  static Running inTerminal(Path folder, String command) throws IOException {
    return new Running(
        folder, List.of("script", "-qefc", "stty cols 80 rows 24; " + command, "/dev/null"));
  }

  void type(String keys) throws IOException {
    process.getOutputStream().write(keys.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Forgets what was printed so far, and times from now. */
  void restart() throws IOException {
    look();
    output.reset();
    kilobytes = 0;
    lastReading = 0;
    start = System.nanoTime();
  }

  Cost until(String text) throws IOException, InterruptedException {
    while (!output.toString(UTF_8).contains(text)) {
      if (process.waitFor(2, TimeUnit.MILLISECONDS)) {
        throw failure("ended before it printed " + text);
      }
      look();
    }
    return cost();
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }

  private Cost cost() {
    return new Cost((System.nanoTime() - start) / 1e9, kilobytes / 1024);
  }

  private void look() throws IOException {
    output.write(process.getInputStream().readNBytes(process.getInputStream().available()));
    long now = System.nanoTime();
    if (now - start > MOST_NANOS) {
      throw failure("hangs");
    }
    if (now - lastReading > NANOS_BETWEEN_MEMORY_READINGS) {
      lastReading = now;
      Stream<ProcessHandle> tree =
          Stream.concat(Stream.of(process.toHandle()), process.descendants());
      // A child that has yet to start its program shows its parent's command and memory.
      Map<String, Long> byCommand =
          tree.collect(toMap(each -> proc(each, "cmdline"), Running::residentKilobytes, Math::max));
      kilobytes = Math.max(kilobytes, byCommand.values().stream().mapToLong(kb -> kb).sum());
    }
  }

  private static long residentKilobytes(ProcessHandle process) {
    return proc(process, "status")
        .lines()
        .filter(line -> line.startsWith("VmRSS:"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }

  private static String proc(ProcessHandle process, String file) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid(), file));
    } catch (IOException ended) {
      return "";
    }
  }

  private IOException failure(String what) {
    String printed = output.toString(UTF_8);
    return new IOException(
        String.join(" ", command)
            + " "
            + what
            + ":\n"
            + printed.substring(Math.max(0, printed.length() - 3_000)));
  }
}
