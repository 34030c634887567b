// A task board in React: nested components, controlled fields and delegated listeners.
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const PRIORITIES = ['Low', 'Normal', 'High'];

function Card({ title }) {
  const [done, setDone] = useState(false);
  const [priority, setPriority] = useState('Normal');
  const [open, setOpen] = useState(true);
  return (
    <li className="card">
      <div onClick={() => setOpen(!open)} style={{ cursor: 'pointer' }}>
        <h3>{title}</h3>
      </div>
      {open && <p>Check the figures, then pass it on to the next desk.</p>}
      <label>
        <input type="checkbox" checked={done} onChange={() => setDone(!done)} /> Done
      </label>
      <select aria-label="Priority" value={priority} onChange={(e) => setPriority(e.target.value)}>
        {PRIORITIES.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <button onClick={() => setOpen(!open)} aria-expanded={open}>
        Details
      </button>
    </li>
  );
}

function Column({ name, titles }) {
  return (
    <section aria-label={name} style={{ flex: 1 }}>
      <h2>{name}</h2>
      <ul>
        {titles.map((title) => (
          <Card key={title} title={title} />
        ))}
      </ul>
    </section>
  );
}

function Board({ columns }) {
  const [filter, setFilter] = useState('');
  return (
    <main>
      <h1>Task board</h1>
      <input aria-label="Filter" value={filter} onChange={(e) => setFilter(e.target.value)} />
      <div style={{ display: 'flex' }}>
        {columns.map(({ name, titles }) => (
          <Column key={name} name={name} titles={titles.filter((it) => it.includes(filter))} />
        ))}
      </div>
    </main>
  );
}

const container = document.getElementById('board');
const columns = JSON.parse(container.dataset.columns);
// Rendered before the load event, so that no server reads an empty page.
flushSync(() => createRoot(container).render(<Board columns={columns} />));
