package lab.runner.lesson;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;

/** Takes a student through a lesson one section at a time, and asks its prediction. */
public record LessonDialog(Dialog dialog, FirstAnswers answers) {

  /** Returns true at the end of the lesson, or false when the student quits. */
  public boolean run(Lesson lesson) throws IOException {
    LessonText text = new LessonText(lesson, dialog.layout());
    if (!page(text.before())) {
      return false;
    }
    return lesson.prediction().isEmpty() || goesOn() && predict(lesson, text);
  }

  private boolean predict(Lesson lesson, LessonText text) throws IOException {
    Prediction prediction = lesson.prediction().orElseThrow();
    dialog.show(text.question(prediction));
    int count = prediction.choices().size();
    // Enter does nothing here, so that one press too many does not give the answer away.
    char key =
        dialog.ask(
            "1-" + count + ":choose   s:skip   q:quit",
            "123456789".substring(0, count) + Dialog.SKIP);
    if (key == Dialog.QUIT) {
      return false;
    }
    OptionalInt first = answers.of(lesson);
    OptionalInt chosen = key == Dialog.SKIP ? OptionalInt.empty() : OptionalInt.of(key - '1');
    if (chosen.isPresent()) {
      answers.record(lesson, chosen.getAsInt());
    }
    dialog.show(text.answer(prediction, chosen));
    first.ifPresent(
        choice -> dialog.show(List.of("The first time, you chose " + (choice + 1) + ".")));
    return text.after().isEmpty() || goesOn() && page(text.after());
  }

  /** Returns false if the student has quit. */
  private boolean page(List<List<String>> screens) throws IOException {
    for (int i = 0; i < screens.size(); i++) {
      if (i > 0 && !goesOn()) {
        return false;
      }
      dialog.show(screens.get(i));
    }
    return true;
  }

  private boolean goesOn() throws IOException {
    return dialog.ask("Enter:go on   q:quit", String.valueOf(Dialog.ENTER)) != Dialog.QUIT;
  }
}
