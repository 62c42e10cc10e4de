// The explorer: controls for a read and an action, the Java that they mean, and Spark's answer.
import { sparkAnswer } from './answer.js';
import { call, latestOnly } from './api.js';
import { fill, h, problem, waiting } from './dom.js';
import { picture } from './picture.js';
import { javaBlock } from './prose.js';

const CORRUPT = '_corrupt_record';
const MODES = ['PERMISSIVE', 'DROPMALFORMED', 'FAILFAST'].map((mode) => [mode, mode]);
const ACTIONS = [
  ['COUNT', 'count()'],
  ['SHOW', 'show()'],
  ['WRITE', 'write'],
  ['SCHEMA', 'schema'],
];
const SWITCHES = [
  ['prunes', 'Column pruning'],
  ['caches', 'cache()'],
  ['hasCorruptColumn', 'Corrupt-record column'],
  ['infers', 'Infer the schema'],
  ['checksHeader', 'Check the header'],
  ['isMultiLine', 'multiLine'],
];

export function explorerView(view) {
  const form = h('form.card.controls', { onsubmit: (event) => event.preventDefault() });
  const java = h('div');
  const answer = h('div', { ariaLive: 'polite' }, waiting('Asking Spark…'));
  const fates = picture();
  const result = h(
    'div.result',
    h('section.card.code', h('h2', 'The Java'), java),
    h('section.card.reply', h('h2', 'Spark answers'), answer),
    h('section.card.wide', h('h2', 'What Spark did with each line'), fates.element),
  );
  const load = latestOnly(result, (text) => {
    fill(answer, problem(text));
    [java, fates.element].forEach((stale) => fill(stale));
  });
  const chosen = { dataset: 0, mode: 'DROPMALFORMED', action: 'COUNT', filter: 'NONE' };
  SWITCHES.forEach(([name]) => (chosen[name] = name === 'prunes'));
  let datasets = [];
  let file = { names: [] };
  const leftOut = new Set();

  const hasCorruptColumn = () => chosen.hasCorruptColumn && !chosen.infers;
  const names = () => [...file.names, ...(hasCorruptColumn() ? [CORRUPT] : [])];
  const columns = () => [...names().keys()].filter((i) => !leftOut.has(i));
  const filters = () => [
    ['NONE', 'All rows'],
    ...(file.numberFilter ? [['NUMBER', file.numberFilter]] : []),
    ...(hasCorruptColumn() ? [['CORRUPT', 'Corrupt rows']] : []),
  ];

  function change(name, value) {
    chosen[name] = value;
    ask();
  }

  function ask() {
    if (!filters().some(([filter]) => filter === chosen.filter)) {
      chosen.filter = 'NONE';
    }
    if (columns().length === 0) {
      leftOut.clear();
    }
    drawControls();
    load(
      () => call('explore', { ...chosen, columns: columns() }),
      (found) => {
        fill(java, javaBlock(found.java));
        fill(answer, sparkAnswer(found.answer, chosen.action === 'WRITE' ? 'written' : 'counted'));
        fates.show(found.trace);
      },
    );
  }

  function open(dataset) {
    chosen.dataset = dataset;
    load(
      async () => {
        datasets = await call('datasets');
        return call('columns', { dataset });
      },
      (found) => {
        if (found.names.join() !== file.names.join()) {
          leftOut.clear();
        }
        file = found;
        ask();
      },
    );
  }

  const input = (type, key, properties, label) =>
    h('label', h('input', { type, data: { key }, ...properties }), h('span', label));
  const group = (name, title, ...content) => h(`fieldset.${name}`, h('legend', title), content);
  const radios = (name, options) =>
    h(
      'div.segments',
      options.map(([value, label]) =>
        input(
          'radio',
          name + value,
          { name, checked: chosen[name] === value, onchange: () => change(name, value) },
          label,
        ),
      ),
    );

  function columnChip(name, i) {
    const onchange = () => {
      leftOut.delete(i) || leftOut.add(i);
      ask();
    };
    return input('checkbox', `column${i}`, { checked: !leftOut.has(i), onchange }, name);
  }

  function allOrFirst() {
    const isAll = columns().length === names().length;
    const onclick = () => {
      leftOut.clear();
      if (isAll) {
        columns()
          .slice(1)
          .forEach((i) => leftOut.add(i));
      }
      ask();
    };
    return h(
      'button.link',
      { type: 'button', data: { key: 'only' }, onclick },
      isAll ? 'only the first' : 'all',
    );
  }

  function drawControls() {
    const options = datasets.map((name, i) =>
      h('option', { selected: i === chosen.dataset }, name),
    );
    const onchange = (event) => open(event.target.selectedIndex);
    const toggle = ([name, label]) =>
      input(
        'checkbox',
        name,
        {
          role: 'switch',
          checked: chosen[name],
          disabled: name === 'hasCorruptColumn' && chosen.infers,
          onchange: () => change(name, !chosen[name]),
        },
        label,
      );
    fill(
      form,
      group(
        'file',
        'File',
        h('select', { ariaLabel: 'File', data: { key: 'file' }, onchange }, options),
        file.isInferred && h('p.note', 'No schema was given, so the types are Spark’s guess.'),
      ),
      group('mode', 'Mode', radios('mode', MODES)),
      group('action', 'Action', radios('action', ACTIONS)),
      group('rows', 'Rows', radios('filter', filters())),
      group('columns', 'Columns', h('div.chips', names().map(columnChip), allOrFirst())),
      group('settings', 'Settings', h('div.switches', SWITCHES.map(toggle))),
    );
  }

  fill(view, form, result);
  open(0);
}
