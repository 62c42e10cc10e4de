package lab.runner.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import lab.runner.course.Course;
import lab.shell.LabFolder;
import org.apache.commons.io.FileUtils;

/** The student's classes, compiled for the shell. */
final class StudentWork {
  private StudentWork() {}

  static Path folder() throws IOException {
    return Files.createDirectories(ShellSpark.WORK.path().resolve("classes"));
  }

  /** A start-up file that imports them. Java refuses the import of a package with no classes. */
  static Path imports() throws IOException {
    String imports = Files.isDirectory(folder().resolve("lab")) ? "import lab.*;" : "";
    return Files.writeString(folder().resolveSibling("imports.jsh"), imports);
  }

  /** Fills the folder with all that compiles, and returns a line for each file left out. */
  static List<String> compile() throws IOException {
    Course course = new Course(LabFolder.current().root());
    Path folder = folder();
    FileUtils.cleanDirectory(folder.toFile());
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    List<String> options = List.of("-g", "-proc:none", "-d", folder.toString());
    List<String> leftOut = new ArrayList<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      List<JavaFileObject> sources = new ArrayList<>();
      for (String source : course.studentSources().keySet()) {
        files.getJavaFileObjects(course.root().resolve(source)).forEach(sources::add);
      }
      int before = -1;
      while (!sources.isEmpty() && leftOut.size() > before) {
        before = leftOut.size();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        javac.getTask(Writer.nullWriter(), files, found, options, null, sources).call();
        for (Diagnostic<? extends JavaFileObject> error : found.getDiagnostics()) {
          if (error.getKind() == Diagnostic.Kind.ERROR && sources.remove(error.getSource())) {
            leftOut.add(
                files.asPath(error.getSource()).getFileName()
                    + " is left out: it does not compile at line "
                    + error.getLineNumber()
                    + ".");
          }
        }
      }
    }
    return leftOut;
  }
}
