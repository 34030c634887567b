'use strict';

/** Ten lines that an editor's own indenting, closing of brackets or completion would change. */
const block = (number) => `function total${number}(rows, { limit = ${number} } = {}) {
  const names = ['a', "b", \`c\${limit}\`];
  for (const row of rows) {
    if (row.size < limit && names.includes(row.name)) {
      return { found: [row, (limit + 1) * 2] };
    }
  }

      // Indented too far, with a bracket left open: (
}`;

const sampleCode = (blocks) => Array.from({ length: blocks }, (_, n) => block(n)).join('\n');

module.exports = { sampleCode };
