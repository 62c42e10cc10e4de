package lab.instructor.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A user id that has no account, no files and no processes, so it has no rights of its own. */
record UnusedUser(int id) {
  /** Debian keeps this range free of ordinary accounts, and rootless containers still have it. */
  private static final int FIRST_ID = 61_000;

  private static final int IDS = 3_000;
  private static final AtomicInteger NEXT = new AtomicInteger(new SecureRandom().nextInt(IDS));

  static UnusedUser next() throws IOException {
    String accounts = Files.readString(Path.of("/etc/passwd"), ISO_8859_1);
    while (true) {
      UnusedUser user = new UnusedUser(FIRST_ID + NEXT.getAndIncrement() % IDS);
      if (!accounts.contains(":" + user.id + ":") && user.processes().isEmpty()) {
        return user;
      }
    }
  }

  /** The start of a command whose rest runs as this user, and can never gain other rights. */
  List<String> setpriv() {
    return List.of(
        "setpriv",
        "--reuid=" + id,
        "--regid=" + id,
        "--clear-groups",
        "--inh-caps=-all",
        "--no-new-privs",
        "--");
  }

  List<ProcessHandle> processes() {
    return ProcessHandle.allProcesses()
        .filter(process -> new ProcessStatus(process).isRunningAs(id))
        .toList();
  }
}
