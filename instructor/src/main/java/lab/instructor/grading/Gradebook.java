package lab.instructor.grading;

import java.util.ArrayList;
import java.util.List;
import lab.instructor.assignment.Rubric;

/**
 * A graded class.
 *
 * @param classNotes what the instructor should know that is about no single student
 */
public record Gradebook(long seed, Rubric rubric, List<Grade> grades, List<String> classNotes) {

  public List<Grade> scored() {
    return grades.stream().filter(grade -> grade.score().isPresent()).toList();
  }

  /** Such as "12.5 of 20". */
  public String result(Grade grade) {
    return grade.result(rubric);
  }

  /** What the instructor has to look at, a line for each. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    for (Grade grade : grades) {
      grade.toCheck().forEach(note -> notes.add(grade.student().name() + ": " + note));
    }
    notes.addAll(classNotes);
    return notes;
  }
}
