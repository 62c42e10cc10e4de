package lab.instructor;

import java.util.List;
import lab.runner.cli.Lab;
import picocli.CommandLine.Command;

/** {@code ./lab} in the whole kit: the student's commands, and the instructor's. */
public final class InstructorMain {
  private InstructorMain() {}

  public static void main(String[] args) {
    System.exit(Lab.execute(args, InstructorMain::commands));
  }

  static List<Object> commands() {
    return List.of(
        new RegenerateCommand(),
        new HandoutCommand(),
        new GradeCommand(),
        new AutogradeCommand(),
        new CheckCommand(),
        new QuarantineInHelp());
  }

  /** This only gives the job its line in the help. The launcher starts the job itself. */
  @Command(
      name = "quarantine",
      description = "Sort real CSV files into a clean table and a quarantine.",
      footer = "For its options, run: ./lab quarantine --help")
  private static final class QuarantineInHelp {}
}
