package lab.runner.lesson;

import java.util.List;

/**
 * A question about what Spark will do. Every text is Markdown.
 *
 * @param outcome what Spark really printed, to show once the student has chosen or skipped
 */
public record Prediction(String question, List<Choice> choices, String outcome) {

  /** One possible answer. Its {@code explanation} starts by saying whether it is right. */
  public record Choice(String text, String explanation, boolean isRight) {}

  /** The one choice that is right. */
  public Choice right() {
    return choices.stream().filter(Choice::isRight).findFirst().orElseThrow();
  }
}
