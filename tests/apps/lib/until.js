'use strict';
const { setTimeout: pause } = require('node:timers/promises');

const POLL_MS = 50;

/** Gives the result of `attempt` once it stops throwing, or its last error when time is up. */
async function until(attempt, seconds) {
  const deadline = performance.now() + seconds * 1000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await pause(POLL_MS);
    }
  }
}

module.exports = { until };
