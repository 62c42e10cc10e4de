// A failure in the same words as in the terminal, with the rows that differ as a table.
import { h, table, withCode } from './dom.js';

export function failureSheet({ heading, items, rows }, state) {
  const item = ({ kind, label, text }) =>
    kind === 'TABLE'
      ? h('dd.rows', rowTable(rows))
      : [h(`dt.${kind}`, label), h(`dd.${kind}`, kind === 'VERBATIM' ? text : withCode(text))];
  return h(`div.sheet.${state}`, h('h3', heading), h('dl', items.map(item)));
}

function rowTable({ columns, missing, extra, changed }) {
  const row = (kind, sign, line, values, marked = []) => [
    h(`td.${kind}`, `${sign} ${kind}`),
    line > 0 ? line : '–',
    ...values.map((value, i) => (marked.includes(i) ? h('mark', value) : value)),
  ];
  return table(
    ['', 'line', ...columns.map(({ name }) => name)],
    [
      ...changed.flatMap(({ line, expected, found, cells }) => [
        row('expected', '✓', line, expected, cells),
        row('found', '✕', line, found, cells),
      ]),
      ...missing.map(({ line, values }) => row('missing', '−', line, values)),
      ...extra.map(({ line, values }) => row('extra', '+', line, values)),
    ],
  );
}
