// What a walk gives: a record to a line, with tabs between fields. The first letter is the kind:
//   T text      V text kept as it is      B line break
//   H heading, L list, I item, R row, C cell, P preformatted: each open until its X
//   E control, G group, M media: id, role, name, states, then names and values      F frame: id

/** @param {string} text */
function comparable(text) {
    return text.replaceAll(' ', '').toLowerCase();
}

/** @param {string} record */
function isText(record) {
    return record[0] === 'T' || record[0] === 'V';
}

/** @param {string} record */
function isElement(record) {
    return record[0] === 'E' || record[0] === 'F';
}

/** @param {string[]} records */
function textLength(records) {
    return records.reduce((sum, record) => sum + (isText(record) ? record.length : 0), 0);
}

/** @param {string} record @param {number} field 1 for an element's role, 2 for its name */
function fieldOf(record, field) {
    return record.split('\t', field + 1)[field] ?? '';
}

/**
 * Whether a record inside a control adds nothing to the control's name.
 * @param {string} record @param {string} name @param {boolean} isOwn before any inner control
 */
function repeats(record, name, isOwn) {
    if (isText(record)) return isOwn || record.slice(1).trim() === name;
    return record[0] === 'E' && fieldOf(record, 1) === 'clickable' && fieldOf(record, 2) === name;
}
