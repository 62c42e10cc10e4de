package lab.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lab.harness.text.Launcher;

/** The helpers that the start-up files describe, and the tours. */
final class Help {
  private static final String MARK = "//:";

  private Help() {}

  static List<String> of(LabFolder lab) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path file : lab.startUpFiles()) {
      Files.readAllLines(file).stream()
          .filter(line -> line.startsWith(MARK))
          .forEach(line -> lines.add(line.replaceFirst(MARK + " ?", "")));
    }
    lines.add("");
    lines.add("Guided tours. Type /exit, and then one of:");
    for (Path tour : lab.tours()) {
      lines.add("  " + Launcher.LAB + " shell " + LabFolder.shown(tour));
    }
    return lines;
  }
}
