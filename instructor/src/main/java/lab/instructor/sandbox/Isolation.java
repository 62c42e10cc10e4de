package lab.instructor.sandbox;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A way to keep one submission's processes from the rest of the machine. */
interface Isolation {
  /**
   * The command line that runs {@code java} in isolation. It may change the variables of {@code
   * java}, such as its class path.
   */
  List<String> command(ProcessBuilder java) throws IOException;

  /** Changes {@code java} so that it runs in isolation, without the instructor's variables. */
  default ProcessBuilder around(ProcessBuilder java) throws IOException {
    cleanUp();
    Map<String, String> variables = java.environment();
    variables.keySet().retainAll(Set.of("CLASSPATH", "MALLOC_ARENA_MAX"));
    variables.putAll(Map.of("PATH", "/usr/bin:/bin", "LC_ALL", "C.UTF-8"));
    return java.command(command(java));
  }

  /** Those of its processes that may have left the tree below the one that the grader started. */
  default List<ProcessHandle> processes() {
    return List.of();
  }

  /** The size of what they wrote. It is 0 where the kernel enforces the limit itself. */
  default long bytesWritten() throws IOException {
    return 0;
  }

  /** Ends their processes, and removes what they wrote outside their own folder. */
  default void cleanUp() throws IOException {}
}
