package lab.runner.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import lab.harness.text.Printable;
import lab.runner.lesson.FirstAnswers;
import lab.runner.lesson.Lesson;
import lab.runner.lesson.LessonDialog;
import lab.runner.lesson.LessonText;
import lab.runner.lesson.Lessons;
import lab.runner.lesson.TerminalDialog;
import lab.runner.lesson.TerminalMarkdown;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "lesson", description = "Read an exercise's lesson, and answer its prediction.")
final class LessonCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;

  @Parameters(
      arity = "0..1",
      paramLabel = "NN",
      description = "An exercise, or primer. Default: the first unsolved exercise.")
  private @Nullable String number;

  @Override
  public Integer call() throws IOException {
    Lessons lessons = new Lessons(lab.course());
    Lesson lesson =
        "primer".equalsIgnoreCase(number)
            ? lessons.primer()
            : lessons.of(lab.namedOrCurrent(number));
    try (Terminal terminal = SystemTerminal.open()) {
      if (SystemTerminal.isInteractive(terminal)) {
        TerminalDialog dialog = new TerminalDialog(terminal, SystemTerminal.paint());
        new LessonDialog(dialog, new FirstAnswers(lab.course())).run(lesson);
      } else {
        lab.print(
            new LessonText(lesson, new TerminalMarkdown(lab.paint(), Printable.WIDTH)).whole());
      }
    }
    return ExitCode.OK;
  }
}
