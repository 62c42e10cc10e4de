package lab.runner.watch;

import java.util.Optional;

/** How the watch screen leads to the page. */
public interface PageAccess {
  /** The page's address, or why there is none. It is empty while the page is starting. */
  Optional<String> status();

  /** Opens the page in a browser, and returns a sentence on how that went. */
  String open();
}
