package lab.runner.worker;

import java.io.Serializable;
import lab.runner.engine.Attempt;
import lab.runner.engine.Report;

/** What passes between the runner and its worker. */
sealed interface Message extends Serializable {
  /** Judge this, giving each test at most {@code seconds}. */
  record Judge(Attempt attempt, long seconds) implements Message {}

  /** Warm up until there is something else to do. It has no answer. */
  record Rehearse(int rounds) implements Message {}

  /** End in good order once all else is done, so that the JVM writes its class-data archive. */
  record Finish() implements Message {}

  /** A test has ended, and the attempt goes on. */
  record Alive() implements Message {}

  /** The answer to {@link Judge}. A worker that is {@code spent} ends after giving it. */
  record Judged(Report report, boolean spent) implements Message {}
}
