package lab.runner.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import lab.harness.verdict.ExerciseResult.CompileError;
import lab.runner.engine.MemoryFiles.Source;
import org.apache.xbean.asm9.ClassReader;
import org.apache.xbean.asm9.ClassWriter;

/** Compiles an attempt in memory, as Maven would: first the student's code, then its test. */
final class Compiler {
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-Xlint:none", "--release", "17");

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();

  /** Kept between runs, because it holds the index of every jar. */
  private final JavaFileManager libraries = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);

  private CompiledTest lastTest = new CompiledTest("", Map.of(), Map.of());

  private record CompiledTest(
      String text, Map<String, ByteBuffer> outlines, Map<String, byte[]> classes) {}

  /** The classes are complete only if there are no errors. */
  record Compilation(Map<String, byte[]> classes, List<CompileError> errors) {}

  Compilation compile(Attempt attempt) {
    Map<String, byte[]> classes = new HashMap<>();
    List<Source> sources =
        attempt.sources().entrySet().stream()
            .map(file -> new Source(file.getKey(), file.getValue()))
            .toList();
    List<CompileError> errors =
        compile(
            new Source(attempt.exercise().source(), attempt.source()),
            new MemoryFiles(libraries, sources, classes, false));
    return errors.isEmpty()
        ? withTest(attempt, sources, classes)
        : new Compilation(classes, errors);
  }

  /** Most saves change only the bodies of methods, and then the test compiles as it did before. */
  private Compilation withTest(Attempt attempt, List<Source> sources, Map<String, byte[]> classes) {
    Map<String, ByteBuffer> outlines = new HashMap<>();
    classes.forEach((name, code) -> outlines.put(name, outline(code)));
    if (!attempt.test().equals(lastTest.text()) || !outlines.equals(lastTest.outlines())) {
      Map<String, byte[]> all = new HashMap<>(classes);
      List<Source> others =
          sources.stream().filter(file -> !classes.containsKey(file.className)).toList();
      List<CompileError> errors =
          compile(
              new Source(attempt.exercise().test(), attempt.test()),
              new MemoryFiles(libraries, others, all, true));
      if (!errors.isEmpty()) {
        return new Compilation(classes, errors);
      }
      all.keySet().removeAll(classes.keySet());
      // A test that drew in another of the student's files depends on more than the outlines.
      boolean standsAlone = others.stream().noneMatch(file -> all.containsKey(file.className));
      lastTest = new CompiledTest(standsAlone ? attempt.test() : "", outlines, all);
    }
    classes.putAll(lastTest.classes());
    return new Compilation(classes, List.of());
  }

  /** All of a class that another can be compiled against: its members, without their code. */
  private static ByteBuffer outline(byte[] code) {
    ClassWriter outline = new ClassWriter(0);
    new ClassReader(code).accept(outline, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
    return ByteBuffer.wrap(outline.toByteArray());
  }

  private List<CompileError> compile(Source source, MemoryFiles files) {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    JavacTask task =
        (JavacTask)
            javac.getTask(Writer.nullWriter(), files, found, OPTIONS, null, List.of(source));
    ClassLookups.forbidIn(task);
    task.call();
    return found.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .map(error -> describe(error, error.getSource() instanceof Source in ? in : source))
        .toList();
  }

  private static CompileError describe(Diagnostic<?> error, Source source) {
    String text = source.text;
    int position = (int) Math.max(0, Math.min(error.getPosition(), text.length()));
    int start = text.lastIndexOf('\n', position - 1) + 1;
    String line = text.substring(start).lines().findFirst().orElse("").replace('\t', ' ');
    int indent = line.length() - line.stripLeading().length();
    return new CompileError(
        source.path,
        (int) Math.max(1, error.getLineNumber()),
        Math.max(1, position - start - indent + 1),
        line.strip(),
        // "org.apache.spark.sql.Dataset<org.apache.spark.sql.Row>" hides what matters in it.
        error.getMessage(Locale.ROOT).replaceAll("\\b(?:[a-z]\\w*\\.){2,}(?=[A-Z])", ""));
  }
}
