// An X display of the test's own: its pixels, its windows, a real mouse and a real keyboard.
'use strict';
const { execFile, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: pause } = require('node:timers/promises');
const { promisify } = require('node:util');

const WIDTH = 1600;
const HEIGHT = 900;
const BYTES_PER_PIXEL = 4;
/** Longer than any stroke of a letter, so that smoothed text never counts as a patch. */
const PATCH_WIDTH = 30;
const PATIENCE_MS = 20000;

/** X has no event for "this is drawn", so look until `look` gives something. */
async function until(description, look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(30)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`gave up waiting until ${description}`);
}

class Display {
  static async start() {
    const display = new Display();
    display.folder = fs.mkdtempSync(path.join(os.tmpdir(), 'interop-display-'));
    const args = ['-displayfd', '1', '-screen', '0', `${WIDTH}x${HEIGHT}x24`];
    args.push('-fbdir', display.folder, '-nolisten', 'tcp', '-nocursor', '-noreset');
    display.server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
    await once(display.server, 'spawn');
    display.name = `:${parseInt(await once(display.server.stdout, 'data'))}`;
    return display;
  }

  async xdotool(...args) {
    const env = { ...process.env, DISPLAY: this.name };
    return (await promisify(execFile)('xdotool', args.map(String), { env })).stdout;
  }

  /** The id of a window whose title matches, if there is one. */
  async findWindow(title) {
    const search = this.xdotool('search', '--onlyvisible', '--name', title);
    return parseInt(await search.catch(() => '')) || null;
  }

  awaitWindow(title) {
    return until(`a window is titled ${title}`, () => this.findWindow(title));
  }

  awaitNoWindow(title) {
    return until(`no window is titled ${title}`, async () => !(await this.findWindow(title)));
  }

  /** Does what a window manager would do for a person who turns to a window. */
  async turnTo(title) {
    const window = await this.awaitWindow(title);
    await this.xdotool('windowraise', window, 'windowfocus', '--sync', window);
    await this.xdotool('mousemove', '--window', window, 5, 300);
  }

  /** A point just inside the topmost patch of a colour such as "1d64d8", if there is one. */
  findColour(colour) {
    const screen = fs.readFileSync(path.join(this.folder, 'Xvfb_screen0'));
    const start = screen.length - WIDTH * HEIGHT * BYTES_PER_PIXEL;
    const wanted = parseInt(colour, 16);
    for (let pixel = 0, run = 0; pixel < WIDTH * HEIGHT; pixel++) {
      run = screen.readUIntLE(start + pixel * BYTES_PER_PIXEL, 3) === wanted ? run + 1 : 0;
      if (run === PATCH_WIDTH) return { x: pixel % WIDTH, y: Math.floor(pixel / WIDTH) + 10 };
    }
    return null;
  }

  awaitColour(colour) {
    return until(`#${colour} shows`, () => this.findColour(colour));
  }

  awaitNoColour(colour) {
    return until(`#${colour} is gone`, () => !this.findColour(colour));
  }

  async clickColour(colour) {
    const { x, y } = await this.awaitColour(colour);
    await this.xdotool('mousemove', x, y, 'click', 1);
  }

  press(...keys) {
    return this.xdotool('key', ...keys);
  }

  /** The program that holds the text ends when another takes the clipboard, or with the display. */
  async copy(text) {
    const args = ['-display', this.name, '-selection', 'clipboard'];
    spawn('xclip', args, { stdio: ['pipe', 'ignore', 'ignore'] }).stdin.end(text);
    await until('the text is copied', async () => (await this.paste()) === text);
  }

  async paste() {
    const args = ['-display', this.name, '-selection', 'clipboard', '-out'];
    return (await promisify(execFile)('xclip', args).catch(() => ({}))).stdout;
  }

  async close() {
    this.server.kill();
    await once(this.server, 'close');
    fs.rmSync(this.folder, { recursive: true });
  }
}

module.exports = { Display, until };
