package lab.instructor.sandbox;

import java.util.List;

/** Runs code that the instructor trusts, with all the instructor's rights. */
final class NoIsolation implements Isolation {
  @Override
  public List<String> command(ProcessBuilder java) {
    return java.command();
  }

  @Override
  public ProcessBuilder around(ProcessBuilder java) {
    return java;
  }
}
