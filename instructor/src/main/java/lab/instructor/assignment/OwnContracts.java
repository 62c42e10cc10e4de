package lab.instructor.assignment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import lab.generator.plan.DrawnContracts;
import lab.harness.data.MarketContract;
import lab.harness.text.LabError;
import lab.harness.text.Printable;
import lab.harness.verdict.ExerciseId;
import lab.instructor.roster.Student;

/**
 * Who has which contract for the capstone. It is written down and not worked out again, so that a
 * change to the roster cannot give a student another contract than the one in their handout.
 *
 * @param numbers those of {@link DrawnContracts}, by a student's name or id
 */
public record OwnContracts(Map<String, Long> numbers) {
  public static final ExerciseId CAPSTONE = new ExerciseId("Ex20Capstone");
  public static final OwnContracts NONE = new OwnContracts(Map.of());

  private static final long HIGHEST_FIRST_TRY = 999_999_999;
  private static final int MAX_TRIES = 1_000;

  public boolean isEmpty() {
    return numbers.isEmpty();
  }

  public boolean has(Student student) {
    return !numbersOf(student).isEmpty();
  }

  /** These, and for each student who has none, one that is unlike all the others. */
  public OwnContracts including(List<Student> students, long classSeed) {
    Map<String, Long> all = new LinkedHashMap<>(numbers);
    List<MarketContract> taken = new ArrayList<>(List.of(MarketContract.STOCK));
    numbers.values().forEach(number -> taken.add(DrawnContracts.numbered(number)));
    for (Student student : students) {
      if (!has(student)) {
        long first = 1 + Math.floorMod(student.plan(classSeed).seed(), HIGHEST_FIRST_TRY);
        long number =
            LongStream.range(first, first + MAX_TRIES)
                .filter(next -> isUnlike(DrawnContracts.numbered(next), taken))
                .findFirst()
                .orElseThrow(
                    () ->
                        new LabError(
                            "There are too few contracts for this class. Split the roster."));
        all.put(student.name(), number);
        taken.add(DrawnContracts.numbered(number));
      }
    }
    return new OwnContracts(all);
  }

  MarketContract of(Student student) {
    List<Long> found = numbersOf(student);
    if (found.size() != 1) {
      throw new LabError(
          ("Under contracts, the assignment file has %d lines for %s, and needs one.\n"
                  + "If the handout had another spelling of the name, correct it there. For a"
                  + " student with the stock contract, add the name with the number 0.")
              .formatted(found.size(), Printable.text(student.name())));
    }
    return DrawnContracts.numbered(found.get(0));
  }

  private List<Long> numbersOf(Student student) {
    return numbers.entrySet().stream()
        .filter(line -> student.isNamed(line.getKey()) || student.hasId(line.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }

  private static boolean isUnlike(MarketContract contract, List<MarketContract> taken) {
    return taken.stream().noneMatch(other -> DrawnContracts.areAlike(contract, other));
  }
}
