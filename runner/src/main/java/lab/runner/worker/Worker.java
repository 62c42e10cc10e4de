package lab.runner.worker;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import lab.harness.Guard;
import lab.harness.spark.WorkFolder;
import lab.harness.verdict.ExerciseResult;
import lab.harness.verdict.ExerciseResult.CutShort;
import lab.runner.engine.Attempt;
import lab.runner.engine.Report;
import lab.runner.worker.Message.Judged;
import org.jspecify.annotations.Nullable;

/** A JVM in which Spark stays warm. When an attempt wrecks it, the next gets a new one. */
public final class Worker implements AutoCloseable {
  private static final String LOG = "worker.log";
  private static final String BROKE_OFF = "the run broke off";
  private static final Duration TIME_TO_START_AND_COMPILE = Duration.ofSeconds(60);

  private final Path root;
  private final Tuning tuning;
  private final List<String> flags =
      new ArrayList<>(List.of("-Xms400m", "-Xmx1g", "-XX:+DisplayVMOutputToStderr"));
  private volatile @Nullable Jvm jvm;

  /** A worker for the lab in {@code root}. It starts when it is first needed. */
  public Worker(Path root, Tuning tuning) {
    this(root, tuning, SparkJvm.withArchive(root));
  }

  /** The same with other JVM flags, which may also set another heap size. */
  public Worker(Path root, Tuning tuning, List<String> moreFlags) {
    this.root = root;
    this.tuning = tuning;
    flags.addAll(moreFlags);
  }

  /** Judges {@code attempt}, giving each of its tests at most {@code limit}. */
  public Report judge(Attempt attempt, Duration limit) throws IOException {
    return judge(
        attempt, limit, limit.multipliedBy(Guard.PATIENCE).plus(TIME_TO_START_AND_COMPILE));
  }

  /** The JVM times its own tests. If it is frozen it cannot, so {@code silence} ends it. */
  synchronized Report judge(Attempt attempt, Duration limit, Duration silence) throws IOException {
    Jvm running = running();
    try {
      Judged answer = running.ask(new Message.Judge(attempt, limit.toSeconds()), silence);
      if (answer.spent()) {
        close();
      }
      return answer.report();
    } catch (IOException | ClassNotFoundException died) {
      close();
      String why =
          "The JVM that ran it froze, or ended without a word. See target/spark/" + LOG + ".";
      return new Report(new CutShort(attempt.exercise(), BROKE_OFF, why, 0), "");
    }
  }

  /** Whether the JVM gave no verdict, for which the machine may be to blame. */
  public static boolean brokeOff(ExerciseResult result) {
    return result instanceof CutShort cut && cut.what().equals(BROKE_OFF);
  }

  /** Starts the JVM ahead of the first attempt. It does not wait for Spark. */
  public synchronized void start() throws IOException {
    running();
  }

  /** Has a new JVM warm up until the next attempt comes. It does not wait for that. */
  public synchronized void rehearse(int rounds) throws IOException {
    Jvm running = running();
    if (!running.rehearsed) {
      running.rehearsed = true;
      running.send(new Message.Rehearse(rounds));
    }
  }

  /** Lets the JVM finish its work and end by itself. Returns whether it ended well. */
  public synchronized boolean finish() throws IOException, InterruptedException {
    Jvm running = running();
    running.send(new Message.Finish());
    return running.process.waitFor() == 0;
  }

  /** Ends the JVM at once, from any thread. An attempt under way is reported as broken off. */
  @Override
  public void close() {
    Jvm ending = jvm;
    if (ending != null) {
      ending.end();
      ending.process.destroyForcibly().onExit().join();
    }
  }

  private Jvm running() throws IOException {
    Jvm current = jvm;
    if (current == null || !current.process.isAlive()) {
      List<String> command = SparkJvm.command(root, tuning, flags, WorkerMain.class);
      command.add(root.toString());
      current =
          new Jvm(
              new ProcessBuilder(command)
                  .directory(root.toFile())
                  .redirectError(
                      Redirect.to(WorkFolder.in(root).log().resolveSibling(LOG).toFile()))
                  .start());
      jvm = current;
    }
    return current;
  }

  private static final class Jvm {
    private final Process process;
    private final ObjectOutputStream requests;
    private @Nullable ObjectInputStream answers;
    private boolean rehearsed;

    Jvm(Process process) throws IOException {
      this.process = process;
      requests = new ObjectOutputStream(process.getOutputStream());
    }

    void send(Message message) throws IOException {
      requests.writeObject(message);
      requests.reset();
      requests.flush();
    }

    Judged ask(Message.Judge question, Duration silence)
        throws IOException, ClassNotFoundException {
      CompletableFuture<?> heard = endAfter(silence);
      try {
        send(question);
        while (true) {
          if (receive() instanceof Judged answer) {
            return answer;
          }
          heard.cancel(false);
          heard = endAfter(silence);
        }
      } finally {
        heard.cancel(false);
      }
    }

    void end() {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      // Through the handle, since Process would first wait to close a pipe that is being written.
      process.toHandle().destroyForcibly();
    }

    private CompletableFuture<?> endAfter(Duration silence) {
      CompletableFuture<Boolean> timeIsUp =
          new CompletableFuture<Boolean>()
              .completeOnTimeout(true, silence.toMillis(), TimeUnit.MILLISECONDS);
      timeIsUp.thenRun(this::end);
      return timeIsUp;
    }

    private Object receive() throws IOException, ClassNotFoundException {
      if (answers == null) {
        answers = new ObjectInputStream(new BufferedInputStream(process.getInputStream()));
      }
      return answers.readObject();
    }
  }
}
