package lab.instructor.capstone;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import lab.harness.course.Course;
import lab.harness.data.MarketContract;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import org.apache.commons.lang3.StringUtils;

/**
 * The capstone's lesson, hints and tour in a {@code handout}. The kit's own files are their only
 * source: each passage about the stock contract is replaced by the same about the student's.
 */
public record CapstoneTexts(Course handout) {
  /** Rewrites the texts, which must still be about the stock contract. */
  public void follow(MarketContract contract) throws IOException {
    rewrite("exercises/lessons/Ex20Capstone.md", ContractWording::inLesson, contract);
    rewrite("exercises/hints/Ex20Capstone.md", ContractWording::inHints, contract);
    rewrite("jshell/tours/20-capstone.jsh", ContractWording::inTour, contract);
    OwnContractGuard.mark(handout);
  }

  private void rewrite(
      String path, Function<ContractWording, List<String>> passages, MarketContract contract)
      throws IOException {
    Path file = handout.root().resolve(path);
    String text = TextFile.read(file);
    String[] stock =
        passages.apply(new ContractWording(MarketContract.STOCK)).toArray(String[]::new);
    for (String passage : stock) {
      if (!text.contains(passage)) {
        throw new LabError(
            "%s cannot be fitted to a student's own contract, because this text is no longer in it:\n%s\nPut it back, or change it in ContractWording.java too."
                .formatted(path, passage.strip()));
      }
    }
    String[] own = passages.apply(new ContractWording(contract)).toArray(String[]::new);
    TextFile.write(file, StringUtils.replaceEach(text, stock, own));
  }
}
