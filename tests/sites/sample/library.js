// A page that offers three tools: two from script here, and the form in index.html.
const books = [
  { title: 'Emma', author: 'Jane Austen', copies: 2 },
  { title: 'Persuasion', author: 'Jane Austen', copies: 1 },
  { title: 'Frankenstein', author: 'Mary Shelley', copies: 3 },
];
const reservations = [];
const form = document.getElementById('reserve');

function showShelf() {
  const shelf = document.getElementById('shelf');
  shelf.replaceChildren();
  for (const book of books) {
    const row = shelf.insertRow();
    for (const value of Object.values(book)) row.insertCell().textContent = value;
  }
}

function reserve(title, reader) {
  const book = books.find((candidate) => candidate.title === title);
  if (!book.copies) return `No copy of ${title} is left.`;
  book.copies--;
  reservations.push({ title, reader });
  showShelf();
  return `Reserved ${title} for ${reader}.`;
}

showShelf();
form.elements.title.append(...books.map((book) => new Option(book.title)));
form.addEventListener('submit', (event) => {
  event.preventDefault();
  const outcome = reserve(form.elements.title.value, form.elements.reader.value);
  document.getElementById('status').textContent = outcome;
  if (event.agentInvoked) event.respondWith(Promise.resolve(outcome));
});

document.modelContext?.registerTool({
  name: 'search_books',
  description: 'Finds books by a word of their title or author.',
  inputSchema: {
    type: 'object',
    properties: { query: { type: 'string', description: 'The word to look for' } },
    required: ['query'],
  },
  annotations: { readOnlyHint: true },
  execute: ({ query }) =>
    books.filter((book) =>
      `${book.title} ${book.author}`.toLowerCase().includes(query.toLowerCase()),
    ),
});

document.modelContext?.registerTool({
  name: 'list_reservations',
  description: 'Lists the reservations made on this page.',
  inputSchema: { type: 'object', properties: {} },
  annotations: { readOnlyHint: true },
  execute: () => reservations,
});
