// A lesson. Its prediction is asked before the answer and the rest of the lesson show.
import { call, latestOnly } from './api.js';
import { button, fill, h, problem } from './dom.js';
import { prose } from './prose.js';

const SKIPPED = -1;

export function lessonPane() {
  const element = h('article.card.lesson', { tabIndex: 0, ariaLabel: 'Lesson' });
  const load = latestOnly(element, (text) => fill(element, problem(text)));
  let shown;

  function show(number) {
    if (number === shown) {
      return;
    }
    shown = number;
    load(
      () => call('lesson', { number }),
      (lesson) => {
        fill(
          element,
          h('h1', lesson.title),
          prose(lesson.before),
          lesson.question && prediction(number, lesson),
        );
        element.scrollTop = 0;
      },
    );
  }
  return { element, show };
}

function prediction(number, lesson) {
  const box = h('section.prediction');
  const rest = h('div');
  const load = latestOnly(box, (text) => fill(rest, problem(text)));
  const choose = (choice) =>
    load(
      () => call('predict', { number, choice }),
      (answer) => draw(answer, choice),
    );

  function choice(html, i, answer, chosen) {
    const isRight = answer?.right === i;
    const isWrong = i === chosen && !isRight;
    return h(
      `li.${isRight ? 'is-right' : ''}.${isWrong ? 'is-wrong' : ''}`,
      button(
        '.choice',
        `choice${i}`,
        () => choose(i),
        { ariaPressed: i === chosen },
        h('span.key', (isRight && '✓') || (isWrong && '✕') || i + 1),
        prose(html),
        answer?.first === i && h('small', 'your first answer'),
      ),
      (isRight || isWrong) &&
        h('div.explanation', { role: 'status' }, prose(answer.explanations[i])),
    );
  }

  function draw(answer, chosen) {
    fill(
      box,
      h('h2', 'Predict'),
      prose(lesson.question),
      h(
        'ol.choices',
        lesson.choices.map((html, i) => choice(html, i, answer, chosen)),
      ),
      answer
        ? prose(answer.outcome)
        : h(
            'p.note',
            'Choose to read on. A wrong answer costs nothing. ',
            button('.link', 'skip', () => choose(SKIPPED), {}, 'Skip the prediction'),
          ),
    );
    fill(rest, answer && prose(answer.after));
  }

  draw(lesson.answer, lesson.answer?.first);
  return [box, rest];
}
