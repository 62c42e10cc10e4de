package lab.harness.trace;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import lab.harness.Diagnosis;
import lab.harness.verdict.TaskOutcome;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Which action ran, and who called it.
 *
 * @param method the method of Spark's that was called, such as {@code count}
 * @param place such as {@code Ex06CountPitfall.java:31} for the student's code, and else empty
 */
public record ActionSite(String method, boolean isWrite, Caller caller, String place)
    implements Serializable {
  private static final Pattern FRAME =
      Pattern.compile("([\\w.$]+)\\.([\\w$<>]+)\\((?:([^:()]+):(\\d+))?[^()]*\\)");

  /** A test often runs the action itself, on a Dataset that the student's code has returned. */
  public enum Caller {
    STUDENT,
    TEST,
    OTHER
  }

  /** Spark's call site has a line for its own method, and then one for each of the callers. */
  static ActionSite of(String callSite, boolean isWrite) {
    StackTraceElement[] stack =
        FRAME
            .matcher(callSite)
            .results()
            .map(
                frame ->
                    new StackTraceElement(
                        frame.group(1),
                        frame.group(2),
                        frame.group(3),
                        NumberUtils.toInt(frame.group(4))))
            .toArray(StackTraceElement[]::new);
    String method = stack.length == 0 ? "action" : stack[0].getMethodName();
    List<TaskOutcome.Frame> own = Diagnosis.studentFrames(stack);
    if (!own.isEmpty()) {
      String place = own.get(0).file() + ":" + own.get(0).line();
      return new ActionSite(method, isWrite, Caller.STUDENT, place);
    }
    boolean isTest =
        Arrays.stream(stack).anyMatch(frame -> frame.getClassName().matches("lab\\.\\w+Test\\b.*"));
    return new ActionSite(method, isWrite, isTest ? Caller.TEST : Caller.OTHER, "");
  }

  /** Whether this is the call that makes a Dataset, and Spark looked into the file for a schema. */
  boolean isReader() {
    return !isWrite && Set.of("csv", "load").contains(method);
  }
}
