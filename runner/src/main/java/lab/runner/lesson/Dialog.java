package lab.runner.lesson;

import java.io.IOException;
import java.util.List;

/** A student at a terminal, who reads and then answers with one key. */
public interface Dialog {
  char QUIT = 'q';
  char SKIP = 's';
  char ENTER = '\r';

  TerminalMarkdown layout();

  /** Prints {@code lines}, and an empty line after them. */
  void show(List<String> lines);

  /** Waits for one of the {@code keys}. It gives {@link #QUIT} if the student leaves instead. */
  char ask(String prompt, String keys) throws IOException;
}
