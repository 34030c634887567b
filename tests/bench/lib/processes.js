// What a server's processes use, as Linux's /proc tells it.
'use strict';
const fs = require('node:fs');
const path = require('node:path');

// Its position among the fields of /proc/PID/stat that follow the program's name.
const PARENT = 1;

function statOf(pid) {
  const stat = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ').map(Number);
}

function childrenOf(parent) {
  const pids = fs.readdirSync('/proc').map(Number).filter(Number.isInteger);
  return pids.filter((pid) => {
    try {
      return statOf(pid)[PARENT] === parent;
    } catch {
      return false; // It ended meanwhile.
    }
  });
}

function isBrowser(pid) {
  return /^chrom/.test(path.basename(fs.readlinkSync(`/proc/${pid}/exe`)));
}

function withDescendants(pid, withBrowser) {
  if (!withBrowser && isBrowser(pid)) return [];
  return [pid, ...childrenOf(pid).flatMap((child) => withDescendants(child, withBrowser))];
}

function processesOf(roots, withBrowser) {
  return [...new Set(roots.flatMap((pid) => withDescendants(pid, withBrowser)))];
}

function total(roots, amountOf) {
  return processesOf(roots, false).reduce((sum, pid) => sum + amountOf(pid), 0);
}

function megabytes(pid, field) {
  const status = fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(status)[1]) / 1024;
}

function residentMegabytes(roots) {
  return total(roots, (pid) => megabytes(pid, 'VmRSS'));
}

function peakMegabytes(roots) {
  return total(roots, (pid) => megabytes(pid, 'VmHWM'));
}

/** Nanoseconds on a CPU, by thread. A process's own count goes in steps of 10 ms. */
function threadTimes(roots) {
  const files = fs.globSync(processesOf(roots, true).map((pid) => `/proc/${pid}/task/*/schedstat`));
  const times = new Map();
  for (const file of files) {
    try {
      times.set(file, parseInt(fs.readFileSync(file, 'utf8')));
    } catch {
      // It ended meanwhile.
    }
  }
  return times;
}

/** This one counts the browser too, since a server's flags decide how much it draws. */
async function cpuMillisecondsDuring(roots, wait) {
  const before = threadTimes(roots);
  await wait();
  const used = [...threadTimes(roots)].map(([file, time]) => time - (before.get(file) ?? 0));
  return used.reduce((sum, time) => sum + time, 0) / 1e6;
}

module.exports = { cpuMillisecondsDuring, peakMegabytes, residentMegabytes };
