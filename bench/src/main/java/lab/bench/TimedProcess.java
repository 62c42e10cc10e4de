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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A command under the stopwatch. A run that does not end as expected is an error, not a time. */
final class TimedProcess implements AutoCloseable {
  private static final long NANOS_BETWEEN_MEMORY_READINGS = 200_000_000;
  private static final long MAX_NANOS = TimeUnit.MINUTES.toNanos(30);

  private static final Pattern COLOUR = Pattern.compile("\\e\\[\\d*m");

  private final List<String> command;
  private final Process process;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private long start = System.nanoTime();
  private long lastReading;
  private long kilobytes;

  private TimedProcess(Path folder, List<String> command) throws IOException {
    this.command = command;
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("TERM", "xterm");
    process = builder.redirectErrorStream(true).start();
  }

  /** Runs a command to its end, which must be exit code 0. */
  static Timing time(Path folder, String... command) throws IOException, InterruptedException {
    try (TimedProcess run = new TimedProcess(folder, List.of(command))) {
      run.process.getOutputStream().close();
      while (!run.process.waitFor(2, TimeUnit.MILLISECONDS)) {
        run.look();
      }
      Timing cost = run.timing();
      if (run.process.exitValue() != 0) {
        run.process.getInputStream().transferTo(run.output);
        throw run.failure("exited with " + run.process.exitValue());
      }
      return cost;
    }
  }

  /** Starts a shell command in a terminal of its own. */
  static TimedProcess inTerminal(Path folder, String command) throws IOException {
    return new TimedProcess(
        folder, List.of("script", "-qefc", "stty cols 80 rows 24; " + command, "/dev/null"));
  }

  void type(String keys) throws IOException {
    process.getOutputStream().write(keys.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Forgets what was printed so far, and times from now. */
  void restart() throws IOException {
    kilobytes = 0;
    lastReading = 0;
    look();
    output.reset();
    start = System.nanoTime();
  }

  /** Colours do not count. */
  Timing until(String text) throws IOException, InterruptedException {
    find(Pattern.compile(Pattern.quote(text)));
    return timing();
  }

  /** Waits for text that fits {@code wanted}, and returns it. */
  String find(Pattern wanted) throws IOException, InterruptedException {
    while (true) {
      Matcher found = wanted.matcher(COLOUR.matcher(output.toString(UTF_8)).replaceAll(""));
      if (found.find()) {
        return found.group();
      }
      if (process.waitFor(2, TimeUnit.MILLISECONDS)) {
        throw failure("ended before it printed " + wanted);
      }
      look();
    }
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }

  Timing timing() {
    return new Timing((System.nanoTime() - start) / 1e9, kilobytes / 1024);
  }

  private void look() throws IOException {
    output.write(process.getInputStream().readNBytes(process.getInputStream().available()));
    long now = System.nanoTime();
    if (now - start > MAX_NANOS) {
      throw failure("hangs");
    }
    if (now - lastReading > NANOS_BETWEEN_MEMORY_READINGS) {
      lastReading = now;
      Stream<ProcessHandle> tree =
          Stream.concat(Stream.of(process.toHandle()), process.descendants());
      // A child that has yet to start its program shows its parent's command and memory.
      Map<String, Long> byCommand =
          tree.collect(
              toMap(each -> proc(each, "cmdline"), TimedProcess::residentKilobytes, Math::max));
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
