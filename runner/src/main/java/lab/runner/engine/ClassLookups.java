package lab.runner.engine;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Makes it an error to look up by name what may be a class of the kit. The compiler hides those
 * from a student's code, but they are there when it runs.
 */
final class ClassLookups extends TreeScanner<@Nullable Void, CompilationUnitTree>
    implements TaskListener {
  private static final Pattern LOOKUP =
      Pattern.compile("(?s)(.*(?<!Charset)\\.)?(forName|classForName|loadClass|findClass)");

  private final Trees trees;

  private ClassLookups(JavacTask task) {
    trees = Trees.instance(task);
  }

  static void forbidIn(JavacTask task) {
    task.addTaskListener(new ClassLookups(task));
  }

  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.PARSE) {
      scan(event.getCompilationUnit(), event.getCompilationUnit());
    }
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree call, CompilationUnitTree file) {
    if (call.getArguments().stream().noneMatch(ClassLookups::namesALibraryClass)) {
      check(call.getMethodSelect(), file);
    }
    return super.visitMethodInvocation(call, file);
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree method, CompilationUnitTree file) {
    check(method, file);
    return super.visitMemberReference(method, file);
  }

  private void check(Tree method, CompilationUnitTree file) {
    if (LOOKUP.matcher(method.toString().replace("::", ".")).matches()) {
      trees.printMessage(
          Diagnostic.Kind.ERROR,
          "An exercise may not look classes up by name. Import the one that you need.",
          method,
          file);
    }
  }

  private static boolean namesALibraryClass(Tree argument) {
    return argument instanceof LiteralTree literal
        && literal.getValue() instanceof String name
        && name.matches("(java|org|scala)\\..*");
  }
}
