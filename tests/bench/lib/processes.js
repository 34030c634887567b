// What a server's processes use, browser apart, as Linux's /proc tells it.
'use strict';
const fs = require('fs');
const path = require('path');

const MS_PER_TICK = 10;
// Positions among the fields of /proc/PID/stat that follow the program's name.
const [PARENT, USER_TICKS, SYSTEM_TICKS] = [1, 11, 12];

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

function withDescendants(pid) {
  return isBrowser(pid) ? [] : [pid, ...childrenOf(pid).flatMap(withDescendants)];
}

function total(roots, amountOf) {
  const pids = new Set(roots.flatMap(withDescendants));
  return [...pids].reduce((sum, pid) => sum + amountOf(pid), 0);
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

function cpuMilliseconds(roots) {
  return total(roots, (pid) => {
    const stat = statOf(pid);
    return (stat[USER_TICKS] + stat[SYSTEM_TICKS]) * MS_PER_TICK;
  });
}

module.exports = { cpuMilliseconds, peakMegabytes, residentMegabytes };
