package lab.instructor.grading;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** A grade as Gradescope's results.json, with a test for each task. */
public final class GradescopeResults {
  private GradescopeResults() {}

  public static String of(Grade grade) {
    ObjectNode results =
        JsonNodeFactory.instance
            .objectNode()
            .put("score", grade.score())
            .put(
                "output",
                grade.isScored() ? grade.note() : "Not graded. The submission is " + grade.note())
            .put("output_format", "text")
            .put("test_output_format", "text")
            // The run's own output has the seed.
            .put("stdout_visibility", "hidden");
    ArrayNode tests = results.putArray("tests");
    for (ExerciseScore mark : grade.marks()) {
      for (int task : mark.tasks()) {
        boolean passed = mark.passed(task);
        tests
            .addObject()
            .put("name", mark.exercise().title() + ", task " + task)
            .put("number", mark.exercise().number() + "." + task)
            .put("score", passed ? 1 : 0)
            .put("max_score", 1)
            .put("status", passed ? "passed" : "failed")
            .put("output", String.join("\n", mark.explanation(task)));
      }
    }
    return results.toPrettyString();
  }
}
