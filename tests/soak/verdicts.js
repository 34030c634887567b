// What a workload's samples must show.
'use strict';

const MOST_MEGABYTES = 32;
const MOST_GROWTH_MB = 1;
const MOST_PAGE_GROWTH_MB = 2;

/** From the second third of the run to the last, by the lowest sample: the first fills caches. */
function growth(samples, figure) {
  const third = Math.floor(samples.length / 3);
  const lowest = (part) => Math.min(...part.map((sample) => sample[figure]));
  return lowest(samples.slice(-third)) - lowest(samples.slice(third, 2 * third));
}

function verdicts(samples, { mostRetained }) {
  const last = samples.at(-1);
  const atMost = (what, actual, limit) => ({ what, actual, limit, held: actual <= limit });
  return [
    atMost('peak resident memory, MB', last.peakMb, MOST_MEGABYTES),
    atMost('growth of resident memory, MB', growth(samples, 'residentMb'), MOST_GROWTH_MB),
    atMost('descriptors gained', last.descriptors - samples[0].descriptors, 0),
    atMost("growth of the page's heap, MB", growth(samples, 'pageHeapMb'), MOST_PAGE_GROWTH_MB),
    atMost('dropped objects that still live', last.retained, mostRetained),
    // A run that drops too few could not tell a leak from none.
    atMost('share of the dropped that may live', mostRetained / last.dropped, 0.5),
  ];
}

module.exports = { verdicts };
