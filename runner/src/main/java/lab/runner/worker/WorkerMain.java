package lab.runner.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import lab.harness.Guard;
import lab.harness.verdict.ExerciseResult;
import lab.runner.engine.Capture;
import lab.runner.engine.Engine;
import lab.runner.engine.Rehearsal;
import lab.runner.engine.Report;
import lab.runner.worker.Message.Judge;
import lab.runner.worker.Message.Judged;
import lab.runner.worker.Message.Rehearse;

/** The worker's JVM. It takes messages on standard input, and ends when that closes. */
public final class WorkerMain {
  private static final int ATTEMPTS_BETWEEN_COLLECTIONS = 10;

  private final BlockingQueue<Message> inbox = new LinkedBlockingQueue<>();
  private final Capture printed = new Capture();
  private final ObjectOutputStream answers;

  private WorkerMain() throws IOException {
    answers =
        new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
  }

  /** The one argument is the top of the lab. */
  public static void main(String[] args) {
    PrintStream log = System.err;
    try {
      new WorkerMain().serve(Path.of(args[0]));
      System.exit(0);
    } catch (Throwable failure) {
      failure.printStackTrace(log);
      Runtime.getRuntime().halt(1);
    }
  }

  private void serve(Path root) throws IOException, InterruptedException {
    InputStream requests = System.in;
    System.setIn(InputStream.nullInputStream());
    // Before Spark loads: Scala keeps the stream that it first sees, and show() prints through it.
    System.setOut(new PrintStream(printed, true, UTF_8));
    System.setErr(System.out);
    new Thread(() -> receive(requests), "requests").start();
    Engine engine = new Engine(root);
    Guard guard = new Guard(cutShort -> answer(cutShort, true));

    int attempts = 0;
    while (true) {
      Message message = inbox.take();
      if (message instanceof Judge judge) {
        printed.take();
        guard.begin(judge.attempt().exercise(), judge.seconds());
        ExerciseResult result =
            engine.judge(
                judge.attempt(),
                () -> {
                  guard.restartClock();
                  send(new Message.Alive());
                });
        guard.end();
        answer(result, Guard.hasLeftDamage(result));
        if (++attempts % ATTEMPTS_BETWEEN_COLLECTIONS == 0) {
          // Only a full collection unloads old classes, and makes Spark drop unused blocks.
          System.gc();
        }
      } else if (message instanceof Rehearse rehearse) {
        for (int round = 0; round < rehearse.rounds() && !isNeeded(); round++) {
          Rehearsal.run(engine.awaitSpark(), this::isNeeded);
        }
      } else {
        return;
      }
    }
  }

  private boolean isNeeded() {
    return inbox.peek() instanceof Judge;
  }

  private void receive(InputStream requests) {
    try (ObjectInputStream in = new ObjectInputStream(requests)) {
      while (true) {
        inbox.add((Message) in.readObject());
      }
    } catch (IOException | ClassNotFoundException runnerIsGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  private synchronized void answer(ExerciseResult result, boolean spent) {
    send(new Judged(new Report(result, printed.take()), spent));
    if (spent) {
      Runtime.getRuntime().halt(0);
    }
  }

  private synchronized void send(Message message) {
    try {
      answers.writeObject(message);
      answers.reset();
      answers.flush();
    } catch (IOException runnerIsGone) {
      Runtime.getRuntime().halt(0);
    }
  }
}
