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
import lab.harness.spark.WorkFolder;
import lab.harness.verdict.ExerciseResult.CutShort;
import lab.runner.engine.Attempt;
import lab.runner.engine.Report;
import lab.runner.worker.Message.Judged;
import org.jspecify.annotations.Nullable;

/** A JVM in which Spark stays warm. When an attempt wrecks it, the next gets a new one. */
public final class Worker implements AutoCloseable {
  private static final String LOG = "worker.log";

  private final Path root;
  private final List<String> flags = new ArrayList<>(SparkJvm.QUICK_START);
  private volatile @Nullable Jvm jvm;

  /** A worker for the lab in {@code root}. It starts when it is first needed. */
  public Worker(Path root) {
    this(root, SparkJvm.withArchive(root));
  }

  /** The same with other JVM flags, which may also set another heap size. */
  public Worker(Path root, List<String> moreFlags) {
    this.root = root;
    flags.addAll(List.of("-Xms256m", "-Xmx1g", "-XX:+DisplayVMOutputToStderr"));
    flags.addAll(moreFlags);
  }

  /** Judges {@code attempt}, giving each of its tests at most {@code limit}. */
  public synchronized Report judge(Attempt attempt, Duration limit) throws IOException {
    Jvm running = running();
    try {
      running.send(new Message.Judge(attempt, limit.toSeconds()));
      Judged answer = running.receive();
      if (answer.spent()) {
        close();
      }
      return answer.report();
    } catch (IOException | ClassNotFoundException died) {
      close();
      String why = "The JVM that ran it ended without a word. See target/spark/" + LOG + ".";
      return new Report(new CutShort(attempt.exercise(), "the run broke off", why, 0), "");
    }
  }

  /** Has a new JVM warm up until the next attempt comes. It does not wait for that. */
  public synchronized void rehearse() throws IOException {
    Jvm running = running();
    if (!running.rehearsed) {
      running.rehearsed = true;
      running.send(new Message.Rehearse());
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
      ending.process.descendants().forEach(ProcessHandle::destroyForcibly);
      ending.process.destroyForcibly().onExit().join();
    }
  }

  private Jvm running() throws IOException {
    Jvm current = jvm;
    if (current == null || !current.process.isAlive()) {
      List<String> command = SparkJvm.command(root, flags, WorkerMain.class);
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

    Judged receive() throws IOException, ClassNotFoundException {
      if (answers == null) {
        answers = new ObjectInputStream(new BufferedInputStream(process.getInputStream()));
      }
      return (Judged) answers.readObject();
    }
  }
}
