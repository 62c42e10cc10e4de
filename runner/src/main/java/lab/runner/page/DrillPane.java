package lab.runner.page;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import lab.harness.trace.SparkAnswer;
import lab.runner.drill.DrillChoice;
import lab.runner.drill.DrillMemory;
import lab.runner.drill.DrillQuestion;
import lab.runner.drill.DrillSolution;
import lab.runner.drill.DrillSolver;
import lab.runner.live.WorkerQueue;

/** Drills. The answer and the rule behind it are sent only after a choice or a skip. */
record DrillPane(DrillMemory memory, WorkerQueue queue) {
  /** {@code choice} counts from 0, and a negative one skips the drill. */
  record DrillGuess(long seed, int choice) {}

  record DrillView(
      long seed,
      String fileName,
      List<String> lines,
      String java,
      String prompt,
      List<String> choices,
      List<ScoreView> scores) {}

  /** The {@code rule} is HTML. */
  record SolutionView(
      int right,
      SparkAnswer answer,
      Pictures.TraceView trace,
      String rule,
      String topic,
      String lesson,
      List<ScoreView> scores) {}

  record ScoreView(String title, int answered, int right, boolean isDue) {}

  DrillView next() throws IOException {
    DrillQuestion question = DrillQuestion.of(memory.nextSeed(new Random()));
    return new DrillView(
        question.seed(),
        question.fileName(),
        question.lines(),
        String.join("\n", question.java()),
        question.prompt(),
        question.choices().stream().map(DrillChoice::text).toList(),
        scores());
  }

  SolutionView solve(DrillGuess guess) throws IOException {
    DrillQuestion question = DrillQuestion.of(guess.seed());
    DrillChoice chosen = guess.choice() < 0 ? null : question.choices().get(guess.choice());
    DrillSolution solution =
        queue.ask(
            (worker, giveWay) ->
                new DrillSolver(memory.course().root(), asked -> worker.experiment(asked, giveWay))
                    .solve(question));
    if (chosen != null) {
      memory.record(question.topic(), chosen.equals(solution.right()));
    }
    return new SolutionView(
        question.choices().indexOf(solution.right()),
        solution.answer(),
        Pictures.of(solution.trace()),
        MarkdownHtml.of(question.rule()),
        question.topic().title(),
        question.topic().lesson(),
        scores());
  }

  private List<ScoreView> scores() throws IOException {
    return memory.scores().stream()
        .map(
            one ->
                new ScoreView(
                    one.topic().title(), one.answered(), one.right(), one.reviewsDue() > 0))
        .toList();
  }
}
