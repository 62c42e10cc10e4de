package lab.runner.instructor.handout;

import java.util.List;
import java.util.stream.Stream;

/** Which of the kit's files a copy gets. What is not named here stays with the instructor. */
public enum Edition {
  STUDENT(List.of(), List.of("instructor/")),
  /** What a hosted grader runs: the student's copy, which can also generate and grade. */
  GRADER(List.of("generator/pom.xml", "generator/src/main"), List.of());

  private static final List<String> COMMON =
      List.of(
          ".gitattributes",
          ".gitignore",
          ".mvn",
          "docs/runner.md",
          "docs/shell.md",
          "lab",
          "lab.cmd",
          "pom.xml",
          "exercises/pom.xml",
          "exercises/primer-log.properties",
          "exercises/hints",
          "exercises/src/test",
          "jshell/pom.xml",
          "jshell/shell.jsh",
          "jshell/src/main",
          "jshell/tours",
          "runner/pom.xml",
          "runner/src/main");
  private static final List<String> KIT_ONLY_PACKAGES = List.of("check/", "job/");

  private final List<String> moreParts;
  private final List<String> fewerPackages;

  Edition(List<String> moreParts, List<String> fewerPackages) {
    this.moreParts = moreParts;
    this.fewerPackages = fewerPackages;
  }

  /** Files and folders, from the top of the lab. */
  List<String> parts() {
    return Stream.concat(COMMON.stream(), moreParts.stream()).toList();
  }

  /** Whether {@code path}, which is within one of the parts, is left out all the same. */
  boolean leavesOut(String path) {
    return Stream.concat(KIT_ONLY_PACKAGES.stream(), fewerPackages.stream())
        .anyMatch(name -> path.contains("lab/runner/" + name));
  }
}
