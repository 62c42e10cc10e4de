package lab.instructor.grading;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lab.generator.FreshData;
import lab.generator.Generator;
import lab.generator.plan.Plan;
import lab.generator.publish.StagingFolder;
import lab.harness.data.DataFolder;
import lab.harness.data.MarketContract;
import lab.harness.files.FileTree;
import lab.instructor.assignment.Assignment;
import lab.instructor.roster.Student;
import org.apache.commons.io.FilenameUtils;

/**
 * The one place that knows which data a student is graded on. Each folder is made when it is first
 * needed, and exists until this is closed.
 */
public final class GradingData implements Closeable {
  private final StagingFolder shelf = StagingFolder.temporary();
  private final Map<List<Plan>, DataFolder> made = new HashMap<>();
  private final long seed;
  private final Assignment assignment;
  private final Path stock;

  /** {@code stock} is the kit's own data folder, which a handout with no seed copies. */
  public GradingData(long seed, Assignment assignment, Path stock) throws IOException {
    this.seed = seed;
    this.assignment = assignment;
    this.stock = stock;
  }

  /** Data unlike the stock data and the student's handout, with its keys also in memory. */
  synchronized DataFolder of(Student student) throws IOException {
    List<Plan> handouts = handouts(student);
    DataFolder data = made.get(handouts);
    if (data == null) {
      data =
          generate(
              handouts,
              assignment.contractOf(student),
              shelf.path().resolve(Integer.toString(made.size())));
      made.put(handouts, data);
    }
    return data;
  }

  /** It changes when the student's data does, so that a stored result is not used then. */
  String describe(Student student) {
    return seed + " " + handouts(student);
  }

  @Override
  public void close() {
    shelf.close();
  }

  private List<Plan> handouts(Student student) {
    return Stream.concat(
            Stream.ofNullable(assignment.sharedPlan()),
            assignment.hasOwnData() ? Stream.of(assignment.ownPlan(student)) : Stream.empty())
        .toList();
  }

  private DataFolder generate(List<Plan> handouts, MarketContract contract, Path folder)
      throws IOException {
    try (StagingFolder copies = StagingFolder.in(shelf.path())) {
      List<Path> known = new ArrayList<>(List.of(stock));
      for (Plan handout : handouts) {
        known.add(Files.createTempDirectory(copies.path(), "handout"));
        Generator.generate(handout, known.get(known.size() - 1));
      }
      FreshData.generate(seed, contract, known, folder);
    }
    return new DataFolder(folder, DataFolder.at(folder).keys(), keysIn(folder));
  }

  /** The bytes of each key in a generated {@code folder}, by the name of its dataset. */
  public static Map<String, byte[]> keysIn(Path folder) throws IOException {
    Path keys = DataFolder.at(folder).keys();
    Map<String, byte[]> inMemory = new HashMap<>();
    for (Path key : FileTree.files(keys)) {
      String name = FilenameUtils.separatorsToUnix(keys.relativize(key).toString());
      inMemory.put(FilenameUtils.removeExtension(name), Files.readAllBytes(key));
    }
    return inMemory;
  }
}
