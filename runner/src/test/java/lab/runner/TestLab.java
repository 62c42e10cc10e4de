package lab.runner;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lab.harness.verdict.ExerciseId;
import lab.runner.cli.Lab;
import lab.runner.course.Course;
import lab.runner.course.FileTree;
import lab.runner.course.MarkedSource;
import lab.runner.view.Paint;

/** A copy of the lab with fresh stubs, so that no test touches or depends on a student's work. */
record TestLab(Course course) {
  /** The lab that these tests are part of. */
  static final Course KIT = new Course(Path.of("..").toAbsolutePath().normalize());

  static final ExerciseId EX06 = new ExerciseId("Ex06CountPitfall");

  record Run(int exit, String out, String err) {}

  /** The copy's path has spaces and brackets, which Spark would take for a pattern. */
  static TestLab in(Path folder) throws IOException {
    Course course = new Course(folder.resolve("spark lab [copy]"));
    for (String part :
        List.of(
            "data", "exercises/hints", "exercises/src/test", "solutions/src", "solutions/wrong")) {
      for (Path file : FileTree.files(KIT.root().resolve(part))) {
        Path copy = course.root().resolve(KIT.root().relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    for (var source : course.solutionSources().entrySet()) {
      Path stub = course.root().resolve(source.getKey());
      Files.createDirectories(stub.getParent());
      Files.writeString(stub, new MarkedSource(source.getValue()).stub());
    }
    return new TestLab(course);
  }

  MarkedSource solution(ExerciseId exercise) throws IOException {
    return course.solution(exercise).orElseThrow();
  }

  void save(ExerciseId exercise, String source) throws IOException {
    Files.writeString(course.studentFile(exercise), source);
  }

  /** Runs {@code ./lab} with these arguments. The text has Unix line ends and separators. */
  Run run(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit =
        Lab.commandLine(course, new Paint(false), arguments)
            .setOut(new PrintWriter(out, true))
            .setErr(new PrintWriter(err, true))
            .execute(arguments);
    return new Run(exit, unix(out.toString()), unix(err.toString()));
  }

  static String unix(String text) {
    return text.replace("\r\n", "\n").replace('\\', '/');
  }
}
