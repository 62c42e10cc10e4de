package lab.quarantine.cli;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lab.quarantine.Refusal;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the arguments that are saved in an {@code @FILE}. Picocli can do this too, but it drops the
 * backslash of \d, cuts a word at #, and reads the file in the system's encoding.
 */
final class ContractFile {
  /** Space, a comment, or an argument: plain text, quoted text, or one after the other. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\s+|#.*|(?<plain>[^\\s\"']*+)"
              + "(?<quoted>\"(?s:[^\"\\\\]++|\\\\.)*+\"|'(?s:[^'\\\\]++|\\\\.)*+')?(?=[\\s#]|\\z)");

  /** As in a shell's double quotes, a backslash escapes only itself and the quote. */
  private static final String ESCAPE = "\\\\([\\\\%s])";

  private static final int MAX_DEPTH = 10;

  private ContractFile() {}

  /**
   * The arguments, with each {@code @FILE} replaced by those in the file. {@code @@} is a plain @.
   */
  static List<String> expand(List<String> arguments) {
    return expand(arguments, 0);
  }

  private static List<String> expand(List<String> arguments, int depth) {
    List<String> expanded = new ArrayList<>();
    for (String argument : arguments) {
      if (argument.length() < 2 || !argument.startsWith("@")) {
        expanded.add(argument);
      } else if (argument.startsWith("@@")) {
        expanded.add(argument.substring(1));
      } else if (depth == MAX_DEPTH) {
        throw new Refusal("The contract %s includes itself. Remove that line.", argument);
      } else {
        expanded.addAll(expand(arguments(argument.substring(1)), depth + 1));
      }
    }
    return expanded;
  }

  private static List<String> arguments(String file) {
    String text = read(file);
    List<String> arguments = new ArrayList<>();
    Matcher token = TOKEN.matcher(text);
    for (int at = 0; at < text.length(); at = token.end()) {
      if (!token.region(at, text.length()).lookingAt()) {
        throw new Refusal(
            "%s, line %d: a quote does not close, or text follows it. Put the whole argument in"
                + " double quotes, and write \\\" for a quote inside it.",
            file, text.substring(0, at + 1).lines().count());
      }
      if (token.group("plain") != null) {
        arguments.add(token.group("plain") + unquote(token.group("quoted")));
      }
    }
    return arguments;
  }

  private static String unquote(@Nullable String quoted) {
    return quoted == null
        ? ""
        : quoted
            .substring(1, quoted.length() - 1)
            .replaceAll(ESCAPE.formatted(quoted.charAt(0)), "$1");
  }

  /** Windows PowerShell saves a redirected draft as UTF-16, with a byte-order mark. */
  private static String read(String file) {
    try (var in =
        BOMInputStream.builder()
            .setPath(Path.of(file))
            .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE)
            .get()) {
      Charset charset = Charset.forName(in.hasBOM() ? in.getBOMCharsetName() : "UTF-8");
      return charset.newDecoder().decode(ByteBuffer.wrap(in.readAllBytes())).toString();
    } catch (CharacterCodingException e) {
      throw new Refusal("The contract %s is not UTF-8. Save it as UTF-8.", file);
    } catch (IOException | InvalidPathException e) {
      throw new Refusal("The contract %s cannot be read. Check its name.", file);
    }
  }
}
