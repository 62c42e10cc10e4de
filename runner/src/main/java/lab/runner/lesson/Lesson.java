package lab.runner.lesson;

import java.util.Optional;

/**
 * A lesson, cut at its prediction. The parts are {@link Markdown} with no HTML in it, and their
 * only links lead to the web. A code block's language is {@code java}, {@code csv}, {@code json},
 * {@code text} or {@code output}, which is what the Java above it prints.
 *
 * @param name the file's name without its ending: {@code Ex06CountPitfall} or {@code Primer}
 * @param title plain text, such as {@code 06 The count that lies}
 * @param before what to read first; all of the lesson, if it has no prediction
 * @param after the rest, which gives the prediction's answer away
 */
public record Lesson(
    String name, String title, String before, Optional<Prediction> prediction, String after) {}
