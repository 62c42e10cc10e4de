package lab;

/** Thrown by a task that is not written yet. Replace the line that throws it with your code. */
public final class Todo extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Marks a task as not started. */
  public Todo() {
    super("This task is not written yet.");
  }
}
