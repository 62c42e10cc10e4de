package lab.harness.worker;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** One JVM of a {@link Worker}, and the messages on its standard input and output. */
final class WorkerProcess {
  /** Sent before the first message. A debugger or an agent may print other text before it. */
  static final int START_OF_MESSAGES = 0x02;

  /** On Unix, a process that a signal has killed exits with 128 plus the signal's number. */
  private static final int FIRST_SIGNAL_EXIT = 129;

  /** The student's code can write to the pipe, so nothing but plain values is read from it. */
  private static final ObjectInputFilter PLAIN_VALUES =
      ObjectInputFilter.Config.createFilter(
          "maxdepth=30;maxarray=20000000;lab.harness.**;java.lang.*;java.util.*;!*");

  private final Process process;
  private final ObjectOutputStream requests;
  private @Nullable ObjectInputStream answers;
  private volatile boolean wasKilled;

  WorkerProcess(ProcessBuilder command) throws IOException {
    process = command.start();
    requests = new ObjectOutputStream(process.getOutputStream());
  }

  ProcessHandle handle() {
    return process.toHandle();
  }

  boolean isAlive() {
    return !wasKilled && process.isAlive();
  }

  synchronized void send(Message message) {
    try {
      requests.writeObject(message);
      requests.reset();
      requests.flush();
    } catch (IOException ended) {
      // The next receive() reports this.
      kill();
    }
  }

  /** The next message. It is null if the JVM has ended, or is killed after this much silence. */
  @Nullable Message receive(Duration silence) {
    CompletableFuture<Boolean> timeIsUp =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, silence.toMillis(), TimeUnit.MILLISECONDS);
    timeIsUp.thenRun(this::kill);
    try {
      return answers().readObject() instanceof Message message ? message : null;
    } catch (IOException | ClassNotFoundException ended) {
      return null;
    } finally {
      timeIsUp.cancel(false);
    }
  }

  /** Whether code inside the JVM has ended it, and neither this class nor a signal has. */
  boolean endedByItself() {
    process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join();
    if (wasKilled || process.isAlive()) {
      return false;
    }
    // Windows has no signals. A process that is ended from outside there exits with 1.
    return SystemUtils.IS_OS_WINDOWS
        ? process.exitValue() == 0
        : process.exitValue() < FIRST_SIGNAL_EXIT || process.exitValue() == 255;
  }

  void kill() {
    wasKilled = true;
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    // Through the handle, since Process would first wait to close a pipe that is being written.
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }

  private ObjectInputStream answers() throws IOException {
    if (answers == null) {
      InputStream in = new BufferedInputStream(process.getInputStream());
      for (int next = in.read(); next != START_OF_MESSAGES && next != -1; next = in.read()) {
        System.err.write(next);
      }
      answers = new ObjectInputStream(in);
      answers.setObjectInputFilter(PLAIN_VALUES);
    }
    return answers;
  }
}
