package lab.runner.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import lab.harness.course.Course;
import lab.harness.run.Progress;
import lab.harness.text.LabError;
import lab.harness.text.Launcher;
import lab.harness.text.Paint;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.VerdictText;
import lab.runner.course.Solutions;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * {@code ./lab}, and what its commands share: the course, the output and the handling of errors.
 */
@Command(
    name = "lab",
    description = "Reading dirty CSV with Apache Spark. With no command, it watches.",
    subcommands = {
      WatchCommand.class,
      LessonCommand.class,
      ExploreCommand.class,
      RunCommand.class,
      ListCommand.class,
      HintCommand.class,
      DrillCommand.class,
      SolutionCommand.class,
      ResetCommand.class,
      ShellCommand.class,
      SubmitCommand.class,
      UpdateCommand.class,
      SetupCommand.class,
      HelpCommand.class
    })
public final class Lab implements Callable<Integer> {
  public static final int FAILED = 1;

  private final Course course;
  private final Paint paint;

  @Spec private CommandSpec spec;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  private boolean help;

  private Lab(Course course, Paint paint) {
    this.course = course;
    this.paint = paint;
  }

  public static void main(String[] args) {
    System.exit(execute(args, List::of));
  }

  /**
   * Runs a command and returns its exit code. The launcher names the top of the lab in the property
   * {@code lab.root}.
   */
  public static int execute(String[] args, Supplier<List<Object>> moreCommands) {
    Course course =
        new Course(Path.of(System.getProperty("lab.root", "")).toAbsolutePath().normalize());
    Paint paint = new Paint(CommandLine.Help.Ansi.AUTO.enabled());
    return commandLine(course, paint, moreCommands, args).execute(args);
  }

  /** The commands that {@code args} may need, for the lab that holds {@code course}. */
  public static CommandLine commandLine(
      Course course, Paint paint, Supplier<List<Object>> moreCommands, String... args) {
    CommandLine lab = new CommandLine(new Lab(course, paint));
    // Loading the other commands takes time, which a student's own commands need not wait for.
    if (args.length > 0 && (args[0].equals("help") || !lab.getSubcommands().containsKey(args[0]))) {
      moreCommands.get().forEach(lab::addSubcommand);
    }
    // A handout has no solutions, and the whole kit is updated with git.
    String unavailable = new Solutions(course).arePresent() ? "update" : "solution";
    Objects.requireNonNull(lab.getSubcommands().get(unavailable))
        .getCommandSpec()
        .usageMessage()
        .hidden(true);
    return lab.setExpandAtFiles(false)
        .setCommandName(Launcher.LAB)
        .setParameterExceptionHandler(Lab::wrongUsage)
        .setExecutionExceptionHandler(Lab::failure);
  }

  @Override
  public Integer call() {
    return spec.commandLine().execute("watch");
  }

  public Course course() {
    return course;
  }

  public VerdictText text() {
    return new VerdictText(paint);
  }

  public Paint paint() {
    return paint;
  }

  /** With no number: the first unsolved exercise, or the last one if all are solved. */
  ExerciseId namedOrCurrent(@Nullable String number) throws IOException {
    List<ExerciseId> all = course.exercises();
    return number != null
        ? course.exercise(number)
        : new Progress(course).firstUnsolved(all).orElse(all.get(all.size() - 1));
  }

  public void print(List<String> lines) {
    PrintWriter out = spec.commandLine().getOut();
    lines.forEach(out::println);
    out.flush();
  }

  public void print(String... lines) {
    print(List.of(lines));
  }

  /** A path as the user would type it from the top of the lab. */
  public String shown(Path path) {
    return (path.startsWith(course.root()) ? course.root().relativize(path) : path).toString();
  }

  private static int wrongUsage(ParameterException wrong, String[] args) {
    CommandLine command = wrong.getCommandLine();
    command.getErr().println(wrong.getMessage());
    UnmatchedArgumentException.printSuggestions(wrong, command.getErr());
    command.getErr().println("See " + command.getCommandSpec().qualifiedName() + " --help");
    return ExitCode.USAGE;
  }

  private static int failure(Exception thrown, CommandLine command, ParseResult parsed)
      throws Exception {
    if (thrown instanceof LabError) {
      command.getErr().println(thrown.getMessage());
      return ExitCode.USAGE;
    }
    IOException io = ExceptionUtils.throwableOfType(thrown, IOException.class);
    if (io == null) {
      throw thrown;
    }
    command.getErr().println(describe(io));
    return FAILED;
  }

  private static String describe(IOException io) {
    if (io instanceof NoSuchFileException) {
      return io.getMessage() + " is missing. Check the path, or restore it if it is the lab's.";
    }
    return io instanceof AccessDeniedException
        ? "No permission to use " + io.getMessage() + ". Check its owner and mode."
        : "A file could not be read or written: " + io.getMessage();
  }
}
