package lab.runner.page;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;

/** Opens an address in the user's web browser. */
public final class Browser {
  private Browser() {}

  /** Returns a sentence on how that went. It does not wait for the browser. */
  public static String open(URI address) {
    List<String> command = new ArrayList<>(opener());
    command.add(address.toString());
    try {
      new ProcessBuilder(command)
          .redirectOutput(Redirect.DISCARD)
          .redirectError(Redirect.DISCARD)
          .start();
      return "The page opens in your browser. If it does not, copy its address into one.";
    } catch (IOException noOpener) {
      return "No browser was found. Copy the page's address into one.";
    }
  }

  /** An editor that works on a remote machine sets BROWSER to reach the user's own. */
  private static List<String> opener() {
    String chosen = System.getenv("BROWSER");
    if (StringUtils.isNotBlank(chosen)) {
      return List.of(chosen);
    }
    return SystemUtils.IS_OS_WINDOWS
        ? List.of("rundll32", "url.dll,FileProtocolHandler")
        : List.of(SystemUtils.IS_OS_MAC ? "open" : "xdg-open");
  }
}
