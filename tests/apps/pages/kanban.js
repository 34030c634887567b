import { report } from './report.js';

const COLUMNS = {
  Backlog: ['Order paper', 'Renew domain', 'Plan offsite'],
  Doing: ['Fix invoice', 'Call printer', 'Paint hallway'],
  Done: ['Pay rent'],
};

function reportBoard() {
  for (const column of Object.keys(COLUMNS)) {
    report({ [column]: [...board.getBoardElements(column)].map((card) => card.dataset.eid) });
  }
}

const board = new window.jKanban({
  element: '#board',
  boards: Object.entries(COLUMNS).map(([column, cards]) => ({
    id: column,
    title: column,
    item: cards.map((card) => ({ id: card, title: card })),
  })),
  dragendEl: reportBoard,
});
reportBoard();
