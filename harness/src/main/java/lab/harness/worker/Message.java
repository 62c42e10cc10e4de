package lab.harness.worker;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import lab.harness.course.Attempt;
import lab.harness.verdict.ExerciseResult.CompileError;
import lab.harness.verdict.TaskResult;
import lab.harness.verdict.TestCase;

/** What passes between a {@link Worker} and its JVM. */
public sealed interface Message extends Serializable {
  /** Asks to compile an attempt. The answer is {@link Loaded}. */
  record Load(Attempt attempt) implements Message {}

  /** Asks to run a task of the loaded attempt. The answer is {@link TaskFinished}. */
  record RunTask(
      int task,
      String dataFiles,
      String dataKeys,
      Map<String, byte[]> keysInMemory,
      long secondsForEachTest)
      implements Message {}

  /** Asks to warm up until the next request comes. It has no answer. */
  record StartWarmUp(int rounds) implements Message {}

  /** There are {@code tasks}, with their titles, only if there are no {@code errors}. */
  record Loaded(
      List<CompileError> errors,
      List<CompileError> unusedResults,
      Set<String> usedFiles,
      SortedMap<Integer, String> tasks)
      implements Message {}

  /** Sent before each test of a task. */
  record TestStarted(TestCase test) implements Message {}

  /** If {@code isLast}, the task has left the JVM unfit for use, and it ends. */
  record TaskFinished(TaskResult result, String output, boolean isLast) implements Message {}

  /** The answer to any request when the kit itself has failed. The JVM then ends. */
  record KitFailed(String problem) implements Message {}
}
