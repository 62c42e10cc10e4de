package lab.instructor.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What Linux tells about a process, and Java does not. */
record ProcessStatus(ProcessHandle process) {
  static boolean isRoot() {
    return new ProcessStatus(ProcessHandle.current()).isRunningAs(0);
  }

  /** A process that has ended stays listed until its parent collects it, but with one thread. */
  boolean isRunningAs(int user) {
    String status = status();
    return number(status, "Uid") == user
        && (number(status, "VmRSS") >= 0 || number(status, "Threads") > 1);
  }

  /** The jars and the class-data archive are left out, since all submissions share them. */
  long bytesInUse() {
    String status = status();
    return 1024 * Math.max(0, number(status, "RssAnon") + number(status, "RssShmem"));
  }

  private String status() {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/status"), ISO_8859_1);
    } catch (IOException ended) {
      return "";
    }
  }

  private static long number(String status, String name) {
    Matcher field = Pattern.compile("\n" + name + ":\\s*(\\d+)").matcher(status);
    return field.find() ? Long.parseLong(field.group(1)) : -1;
  }
}
