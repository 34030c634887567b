import { AllCommunityModule, ModuleRegistry, createGrid } from 'ag-grid-community';
import { report } from './report.js';

const CITIES = ['Oslo', 'Lima', 'Accra', 'Hanoi', 'Perth'];

// Far more rows than the grid draws at once.
const rowData = Array.from({ length: 500 }, (_, index) => ({
  part: `P-${1000 + index}`,
  city: CITIES[index % CITIES.length],
  quantity: (index * 37) % 500,
  supplier: `Maker ${index % 12}`,
}));

function reportGrid({ api }) {
  const shown = [];
  api.forEachNodeAfterFilterAndSort((row) => shown.push(row.data));
  report({ shown, columns: api.getAllGridColumns().map((column) => column.getColId()) });
}

ModuleRegistry.registerModules([AllCommunityModule]);
createGrid(document.querySelector('#grid'), {
  rowData,
  columnDefs: Object.keys(rowData[0]).map((field) => ({ field })),
  defaultColDef: { editable: true, filter: true, floatingFilter: true, flex: 1 },
  onModelUpdated: reportGrid,
  onCellValueChanged: reportGrid,
  onColumnMoved: reportGrid,
});
