package lab.harness.compile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * The classes in the jars, remembered from one compilation to the next. Searching Spark's jars and
 * unpacking its large classes is otherwise most of the compiler's time.
 */
final class LibraryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  private final Map<String, List<JavaFileObject>> byPackage = new HashMap<>();

  LibraryFiles(JavaFileManager disk) {
    super(disk);
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String pkg, Set<Kind> kinds, boolean recurse) throws IOException {
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, pkg, kinds, recurse);
    }
    List<JavaFileObject> classes = byPackage.get(pkg);
    if (classes == null) {
      classes = new ArrayList<>();
      for (JavaFileObject file : super.list(location, pkg, Set.of(Kind.CLASS), false)) {
        classes.add(new Remembered(file, super.inferBinaryName(location, file)));
      }
      byPackage.put(pkg, classes);
    }
    return classes;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Remembered known
        ? known.className
        : super.inferBinaryName(location, file);
  }

  private static final class Remembered extends ForwardingJavaFileObject<JavaFileObject> {
    private final String className;
    private byte @Nullable [] bytes;

    Remembered(JavaFileObject file, String className) {
      super(file);
      this.className = className;
    }

    @Override
    public Kind getKind() {
      return Kind.CLASS;
    }

    @Override
    public InputStream openInputStream() throws IOException {
      if (bytes == null) {
        try (InputStream in = super.openInputStream()) {
          bytes = in.readAllBytes();
        }
      }
      return new ByteArrayInputStream(bytes);
    }
  }
}
