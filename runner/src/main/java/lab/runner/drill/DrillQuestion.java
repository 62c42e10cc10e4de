package lab.runner.drill;

import java.util.List;
import lab.harness.trace.Experiment;

/**
 * A small file, some code, and the question of what Spark will do. It does not hold the answer:
 * {@link DrillSolver} asks Spark for that.
 *
 * @param lines the whole file
 * @param experiment the read and the action. Its path is only the file's name.
 * @param prompt the question, as plain text
 * @param rule Markdown that explains this kind of question. Show it only after the answer.
 */
public record DrillQuestion(
    long seed,
    List<String> lines,
    Experiment experiment,
    String prompt,
    List<DrillChoice> choices,
    String rule) {
  private static final int MAX_CODE_WIDTH = 76;

  /** The same seed gives the same question, on any machine. It starts no Spark. */
  public static DrillQuestion of(long seed) {
    return new QuestionMaker(seed).make();
  }

  public DrillTopic topic() {
    return DrillTopic.of(seed);
  }

  public String fileName() {
    return experiment.path();
  }

  /** The code. A long chain of calls has a line for each. */
  public List<String> java() {
    return experiment.java(fileName()).stream()
        .map(line -> line.length() > MAX_CODE_WIDTH ? line.replace(").", ")\n    .") : line)
        .flatMap(String::lines)
        .toList();
  }
}
