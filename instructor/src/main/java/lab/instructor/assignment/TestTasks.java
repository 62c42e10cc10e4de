package lab.instructor.assignment;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import org.jspecify.annotations.Nullable;

/** Reads the {@code @Task} annotations of a test. Parsing it is far quicker than compiling it. */
final class TestTasks extends TreeScanner<@Nullable Void, @Nullable Void> {
  private final Path file;
  private final SortedMap<Integer, String> titles = new TreeMap<>();

  private TestTasks(Path file) {
    this.file = file;
  }

  /** Each task's title by its number. */
  static SortedMap<Integer, String> in(Path file) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    TestTasks found = new TestTasks(file);
    String text = TextFile.read(file);
    JavaFileObject source =
        new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
          }
        };
    JavacTask task =
        (JavacTask)
            javac.getTask(
                Writer.nullWriter(), null, null, List.of("-proc:none"), null, List.of(source));
    found.scan(task.parse(), null);
    if (found.titles.isEmpty()) {
      throw new LabError(file + " has no method marked @Task, so nothing in it can be graded.");
    }
    return found.titles;
  }

  @Override
  public @Nullable Void visitAnnotation(AnnotationTree annotation, @Nullable Void unused) {
    if (annotation.getAnnotationType().toString().matches("(lab\\.harness\\.)?Task")) {
      Map<String, Object> values = new HashMap<>();
      for (ExpressionTree argument : annotation.getArguments()) {
        if (argument instanceof AssignmentTree named) {
          ExpressionTree value = named.getExpression();
          values.put(
              named.getVariable().toString(),
              value instanceof LiteralTree literal ? literal.getValue() : value);
        }
      }
      if (!(values.get("number") instanceof Integer number)) {
        throw new LabError("In " + file + ", write each task's number in digits: number = 2.");
      }
      titles.putIfAbsent(number, String.valueOf(values.get("title")));
    }
    return null;
  }
}
