package lab.instructor.handout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lab.harness.course.Course;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import lab.harness.text.Printable;
import lab.runner.lesson.Lessons;
import lab.runner.lesson.Markdown;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.stream.Streams;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Link;

/**
 * What LAB.md and the lessons take from the data: numbers from the answer keys, and lines from the
 * files. docs/lessons.md shows how each is written.
 */
public final class HandbookFigures {
  private static final Set<String> DATA_LANGUAGES = Set.of("csv", "json");
  private static final String PLAIN = "PLAIN";

  private final Course course;
  private final Map<Path, JsonNode> answersByKey = new HashMap<>();

  public HandbookFigures(Course course) {
    this.course = course;
  }

  /** Brings every file up to date with the data, and says whether any has changed. */
  public boolean refresh() throws IOException {
    Map<Path, String> stale = stale();
    for (Map.Entry<Path, String> file : stale.entrySet()) {
      TextFile.write(file.getKey(), file.getValue());
    }
    return !stale.isEmpty();
  }

  /** The files that differ from the data, each with the text that it should have. */
  public Map<Path, String> stale() throws IOException {
    Map<Path, String> stale = new TreeMap<>();
    for (Path file : new Lessons(course).files()) {
      String text = TextFile.read(file);
      MarkdownEdits edits = new MarkdownEdits(text);
      for (Link link : Markdown.find(edits.document(), Link.class)) {
        if (Markdown.isLocal(link) && link.getTitle() != null && link.getTitle().startsWith("/")) {
          edits.replace(link.getFirstChild(), link.getLastChild(), figure(file, link));
        }
      }
      for (FencedCodeBlock block : Markdown.find(edits.document(), FencedCodeBlock.class)) {
        List<String> words = List.of(StringUtils.split(block.getInfo()));
        if (words.size() > 1 && DATA_LANGUAGES.contains(words.get(0))) {
          String lines = quote(course.root().resolve(words.get(1)), words.subList(2, words.size()));
          edits.replace(block, block, "```" + block.getInfo() + "\n" + lines + "```");
        }
      }
      if (!edits.result().equals(text)) {
        stale.put(file, edits.result());
      }
    }
    return stale;
  }

  private String figure(Path file, Link link) throws IOException {
    JsonNode value = answers(file.resolveSibling(link.getDestination())).at(link.getTitle());
    if (!value.isValueNode()) {
      throw new LabError(
          "%s quotes %s from %s, but that key has no such value."
              .formatted(course.root().relativize(file), link.getTitle(), link.getDestination()));
    }
    return value.isIntegralNumber() ? Printable.count(value.asLong()) : value.asText();
  }

  /** The lines that the {@code selectors} name, in the file's order. With none, the whole file. */
  private String quote(Path file, List<String> selectors) throws IOException {
    SortedSet<Integer> wanted = new TreeSet<>();
    for (String selector : selectors) {
      wanted.addAll(
          StringUtils.isNumeric(selector)
              ? List.of(Integer.parseInt(selector))
              : firstRowOfKind(file, selector));
    }
    StringBuilder text = new StringBuilder();
    // Unlike Files.newBufferedReader, this reader accepts bytes that are not UTF-8, as Spark does.
    try (var lines = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
      int number = 1;
      for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
        if (selectors.isEmpty() || wanted.contains(number)) {
          text.append(line).append('\n');
        }
      }
    }
    return text.toString();
  }

  /** The row's line numbers. There are none if the data was generated without such a row. */
  private List<Integer> firstRowOfKind(Path file, String kind) throws IOException {
    String name = FilenameUtils.removeExtension(course.data().files().relativize(file).toString());
    JsonNode answers = answers(course.data().keys().resolve(name + ".json"));
    if (answers.has("faulty")) {
      return firstPartnerRow(answers.path("faulty"), kind).stream().toList();
    }
    JsonNode rows = answers.path("rows");
    for (int i = 0; i < rows.size(); i++) {
      if (rows.get(i).path("kind").asText().equals(kind)) {
        int first = rows.get(i).path("line").asInt();
        int next = rows.path(i + 1).path("line").asInt(first + 1);
        return IntStream.range(first, next).boxed().toList();
      }
    }
    return List.of();
  }

  /** A partner file's key lists only its faulty rows. One with no second fault is the clearest. */
  private static Optional<Integer> firstPartnerRow(JsonNode faulty, String kind) {
    if (kind.equals(PLAIN)) {
      Set<Integer> taken = faulty.findValues("line").stream().map(JsonNode::asInt).collect(toSet());
      return Stream.iterate(2, line -> line + 1).filter(line -> !taken.contains(line)).findFirst();
    }
    return Streams.of(faulty)
        .filter(
            row -> Streams.of(row.path("faults")).anyMatch(fault -> fault.asText().equals(kind)))
        .min(Comparator.comparing(row -> row.path("faults").size()))
        .map(row -> row.path("line").asInt());
  }

  private JsonNode answers(Path key) throws IOException {
    Path file = key.normalize();
    JsonNode answers = answersByKey.get(file);
    if (answers == null) {
      answers = new ObjectMapper().readTree(file.toFile()).path("answers");
      answersByKey.put(file, answers);
    }
    return answers;
  }
}
