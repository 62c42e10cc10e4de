package lab.instructor.intake;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lab.harness.text.LabError;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What a class handed in: a folder or a zip, with files or folders that are each one student's. */
public final class Download implements Closeable {
  private static final Pattern CLUTTER =
      Pattern.compile("\\..*|__MACOSX|(?i:Thumbs\\.db|desktop\\.ini)");

  private final Path path;
  private final List<Entry> entries = new ArrayList<>();
  private @Nullable ZipFile zip;

  /** The paths of a folder's {@code files} start inside it. */
  record Entry(String name, boolean isFolder, IOSupplier<List<HandedInFile>> files) {}

  private Download(Path path) {
    this.path = path;
  }

  /** {@code ignored} is the grader's own output, which may be in the same folder. */
  public static Download open(Path path, Path ignored) throws IOException {
    Download download = new Download(path);
    if (Files.isDirectory(path)) {
      download.readFolder(ignored.toAbsolutePath().normalize());
    } else if (Files.isRegularFile(path) && HandedInFile.isZip(path.toString())) {
      download.readZip();
    } else {
      throw new LabError(
          path
              + " is not a folder or a zip.\nName the platform's download, or a folder with a"
              + " folder or a zip for each student.");
    }
    return download;
  }

  Path path() {
    return path;
  }

  List<Entry> entries() {
    return entries.stream().filter(entry -> !isClutter(entry.name())).toList();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(zip);
  }

  private void readFolder(Path ignored) throws IOException {
    try (Stream<Path> all = Files.list(path.toAbsolutePath().normalize())) {
      for (Path entry : all.filter(other -> !other.equals(ignored)).sorted().toList()) {
        String name = String.valueOf(entry.getFileName());
        if (name.contains("\uFFFD")) {
          throw new LabError(
              "This terminal's locale cannot read the name of %s.\nSet LC_ALL=C.UTF-8, or rename it."
                  .formatted(entry));
        }
        entries.add(
            Files.isDirectory(entry)
                ? new Entry(name, true, () -> HandedInFile.in(entry))
                : new Entry(name, false, () -> List.of(HandedInFile.at("/" + name, entry))));
      }
    }
  }

  private void readZip() {
    try {
      zip = ZipFile.builder().setPath(path).get();
    } catch (IOException damaged) {
      throw new LabError(path + " is damaged, or is not a zip. Download it again.");
    }
    SortedMap<String, List<HandedInFile>> tops = byTop(HandedInFile.in(zip));
    // The Finder and Explorer put a folder into a zip of the same name.
    String wrapper = FilenameUtils.getBaseName(path.toString());
    if (tops.keySet().equals(Set.of(wrapper))) {
      tops = byTop(inside(wrapper, tops.getOrDefault(wrapper, List.of())));
    }
    if (tops.containsKey("exercises")) {
      throw new LabError(path + " is one student's work. Put it into a folder, and name that.");
    }
    tops.forEach(
        (name, files) -> {
          boolean isFolder = !files.get(0).path().equals("/" + name);
          entries.add(new Entry(name, isFolder, () -> isFolder ? inside(name, files) : files));
        });
  }

  private static SortedMap<String, List<HandedInFile>> byTop(List<HandedInFile> files) {
    SortedMap<String, List<HandedInFile>> tops = new TreeMap<>();
    for (HandedInFile file : files) {
      String top = StringUtils.substringBefore(file.path().substring(1), "/");
      tops.computeIfAbsent(top, first -> new ArrayList<>()).add(file);
    }
    tops.keySet().removeIf(Download::isClutter);
    return tops;
  }

  private static List<HandedInFile> inside(String folder, List<HandedInFile> files) {
    return files.stream()
        .filter(file -> file.path().startsWith("/" + folder + "/"))
        .map(file -> file.movedTo(file.path().substring(folder.length() + 1)))
        .toList();
  }

  private static boolean isClutter(String name) {
    return CLUTTER.matcher(name).matches();
  }
}
