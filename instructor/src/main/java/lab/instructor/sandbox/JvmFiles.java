package lab.instructor.sandbox;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that a {@code java} command names: its class path, argument files and archive. */
final class JvmFiles {
  private static final Pattern ARGUMENT = Pattern.compile("(@|-XX:SharedArchiveFile=)(.+)()");
  private static final Pattern CLASS_PATH_ENTRY = Pattern.compile("()(.+?)(/\\*|)");

  private JvmFiles() {}

  static List<Path> of(ProcessBuilder java) {
    List<Path> files = new ArrayList<>();
    replace(
        java,
        file -> {
          files.add(file);
          return file;
        });
    return files;
  }

  /** Makes the command name other files. */
  static void replace(ProcessBuilder java, UnaryOperator<Path> other) {
    java.command(java.command().stream().map(word -> replace(ARGUMENT, word, other)).toList());
    java.environment()
        .computeIfPresent(
            "CLASSPATH",
            (name, entries) ->
                Stream.of(entries.split(":"))
                    .map(entry -> replace(CLASS_PATH_ENTRY, entry, other))
                    .collect(joining(":")));
  }

  private static String replace(Pattern form, String text, UnaryOperator<Path> other) {
    Matcher parts = form.matcher(text);
    return parts.matches()
        ? parts.group(1) + other.apply(Path.of(parts.group(2)).toAbsolutePath()) + parts.group(3)
        : text;
  }
}
