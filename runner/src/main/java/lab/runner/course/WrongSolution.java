package lab.runner.course;

import java.util.List;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;

/** A realistic mistake: {@code code} for one task, and words that its {@code why} must contain. */
public record WrongSolution(int task, String title, String why, String code) {
  static List<WrongSolution> parse(String markdown) {
    return TaskSection.parse(markdown).stream()
        .map(
            section ->
                new WrongSolution(
                    section.task(),
                    section.title(),
                    TaskSection.text(section.first(BlockQuote.class)),
                    section.first(FencedCodeBlock.class).getLiteral()))
        .toList();
  }
}
