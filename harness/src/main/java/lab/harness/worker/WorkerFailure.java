package lab.harness.worker;

/** The worker's JVM gave no answer, and the student's code is not known to be the cause. */
public final class WorkerFailure extends Exception {
  private static final long serialVersionUID = 1;

  WorkerFailure(String problem) {
    super(problem);
  }
}
