package lab.instructor.handout;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lab.harness.text.LabError;

/**
 * The numbers that the handbook takes from answer keys. It writes one as {@code [6,000][rows]}, and
 * defines it once as {@code [rows]: data/keys/partner/orders.json "/totals/rows"}.
 */
public final class HandbookFigures {
  private static final Pattern DEFINITION =
      Pattern.compile("^\\[([\\w-]+)]: data/keys/(\\S+) \"(/.*)\"$", Pattern.MULTILINE);

  private HandbookFigures() {}

  /** The handbook with every figure as the keys in {@code keys} have it. */
  public static String refresh(String handbook, Path keys) throws IOException {
    ObjectMapper json = new ObjectMapper();
    String text = handbook;
    for (MatchResult figure : DEFINITION.matcher(handbook).results().toList()) {
      JsonNode value =
          json.readTree(keys.resolve(figure.group(2)).toFile()).at("/answers" + figure.group(3));
      if (!value.isValueNode()) {
        throw new LabError(
            "LAB.md defines " + figure.group() + ", but that key has no such value.");
      }
      String shown =
          value.isIntegralNumber()
              ? String.format(Locale.ROOT, "%,d", value.asLong())
              : value.asText();
      String label = "[" + figure.group(1) + "]";
      text =
          text.replaceAll(
              "\\[[^\\[\\]]+]" + Pattern.quote(label),
              Matcher.quoteReplacement("[" + shown + "]" + label));
    }
    return text;
  }
}
