package lab.instructor.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lab.harness.course.Course;
import lab.harness.data.DataFolder;
import lab.harness.files.FileTree;
import lab.harness.files.TextFile;
import lab.shell.LabFolder;

/** Removes the tours, data and keys that only the exercises left out of {@code handout} use. */
record UnusedFiles(Course handout) {
  /** The shell's banner, help and manual use these in their examples. */
  private static final List<String> EXAMPLES = List.of("partner/tiny", "partner/orders");

  private static final Pattern DATASET = Pattern.compile("\\b[a-z]+(?:/[\\w-]+)+");

  void remove() throws IOException {
    removeTours();
    Set<String> named = new HashSet<>(EXAMPLES);
    for (String part : List.of("exercises", "jshell/tours", "LAB.md")) {
      for (Path file : FileTree.files(handout.root().resolve(part))) {
        DATASET
            .matcher(TextFile.read(file))
            .results()
            .forEach(path -> named.add(path.group().replaceFirst("^data/(keys/)?", "")));
      }
    }
    DataFolder data = handout.data();
    for (Path key : FileTree.files(data.keys())) {
      String name =
          data.keys().relativize(key).toString().replace('\\', '/').replaceFirst("\\.json$", "");
      if (!named.contains(name)) {
        Files.delete(key);
        Files.deleteIfExists(data.file(name));
      }
    }
    try (Stream<Path> all = Files.walk(data.files())) {
      // File.delete removes a folder only if it is empty.
      all.filter(Files::isDirectory)
          .sorted(Comparator.reverseOrder())
          .forEach(folder -> folder.toFile().delete());
    }
  }

  /** A tour is named for its first exercise, and covers those before the next tour's. */
  private void removeTours() throws IOException {
    NavigableMap<String, Path> tours = new TreeMap<>();
    for (Path tour : new LabFolder(handout.root()).tours()) {
      if (tour.getFileName().toString().matches("\\d\\d-.*")) {
        tours.put(tour.getFileName().toString().substring(0, 2), tour);
      }
    }
    Set<String> wanted = new HashSet<>();
    handout.exercises().forEach(exercise -> wanted.add(tours.floorKey(exercise.number())));
    tours.keySet().removeAll(wanted);
    for (Path tour : tours.values()) {
      Files.delete(tour);
    }
  }
}
