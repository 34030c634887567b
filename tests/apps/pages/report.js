let sent = Promise.resolve();

/** Tells the server part of the widget's state. One request at a time keeps the latest last. */
export function report(change) {
  const body = JSON.stringify(change);
  sent = sent.then(() => fetch('/state', { method: 'POST', body }));
}
