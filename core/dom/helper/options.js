// The options of a select, as a snapshot lists them.

const MOST_OPTIONS = 60;

/** Of a list that is longer than this, a page's later copies only give the first few. */
const LONGEST_REPEATED_LIST = 120;
const OPTIONS_OF_A_COPY = 3;

/**
 * The first option of a group has the group's label before it.
 * @param {HTMLOptionElement} option
 */
function listedLabel(option) {
    const group = option.parentElement;
    const opens = group instanceof HTMLOptGroupElement && group.querySelector('option') === option;
    return squash(opens ? `(${group.label}) ${option.label}` : option.label).replaceAll('|', '\\|');
}

/** @param {string[]} labels @param {number} most */
function joinOptions(labels, most) {
    const rest = labels.length > most ? `|… ${labels.length - most} more` : '';
    return labels.slice(0, most).join('|') + rest;
}

/**
 * @param {HTMLSelectElement} select @param {boolean} whole
 * @param {Set<string>} listed the long lists that this walk has given so far
 */
function optionList(select, whole, listed) {
    const labels = [];
    for (let at = 0, option; (option = select.item(at)); at++)
        if (!option.hidden) labels.push(listedLabel(option));
    const list = joinOptions(labels, whole ? Infinity : MOST_OPTIONS);
    if (listed.has(list)) return joinOptions(labels, OPTIONS_OF_A_COPY);
    if (list.length > LONGEST_REPEATED_LIST) listed.add(list);
    return list;
}
