package lab.harness;

import lab.harness.verdict.TaskOutcome.WrongAnswer;

/** Carries a wrong answer out of a test. */
final class Mismatch extends AssertionError {
  private static final long serialVersionUID = 1;

  private final WrongAnswer answer;

  Mismatch(WrongAnswer answer) {
    this.answer = answer;
  }

  WrongAnswer answer() {
    return answer;
  }
}
