// Each editor indents and closes brackets as it is typed in, which is what garbles a naive fill.
import { javascript } from '@codemirror/lang-javascript';
import { Terminal } from '@xterm/xterm';
import ace from 'ace-builds';
import 'ace-builds/src-noconflict/mode-javascript';
import { EditorView, basicSetup } from 'codemirror';
import CodeMirror from 'codemirror5';
import 'codemirror5/addon/edit/closebrackets';
import 'codemirror5/mode/javascript/javascript';
import Inputmask from 'inputmask';
import Quill from 'quill';
import { report } from './report.js';

const OLD_TEXT = 'function old() {\n  return [1, 2];\n}';
const MASKS = {
  currency: { alias: 'currency', prefix: '$ ' },
  phone: { mask: '(999) 999-9999' },
  date: { alias: 'datetime', inputFormat: 'dd/MM/yyyy' },
};

const byId = (id) => document.getElementById(id);

function addMonaco() {
  const editor = window.monaco.editor.create(byId('monaco'), {
    value: OLD_TEXT,
    language: 'javascript',
    ariaLabel: 'Monaco source',
  });
  editor.onDidChangeModelContent(() => report({ monaco: editor.getValue() }));
}

function addCodeMirror5() {
  const editor = CodeMirror(byId('codemirror5'), {
    value: OLD_TEXT,
    lineNumbers: true,
    autoCloseBrackets: true,
    screenReaderLabel: 'CodeMirror 5 source',
  });
  editor.on('changes', () => report({ codemirror5: editor.getValue() }));
}

function addCodeMirror6() {
  new EditorView({
    parent: byId('codemirror6'),
    doc: OLD_TEXT,
    extensions: [
      basicSetup,
      javascript(),
      EditorView.contentAttributes.of({ 'aria-label': 'CodeMirror 6 source' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) report({ codemirror6: state.doc.toString() });
      }),
    ],
  });
}

function addAce() {
  const editor = ace.edit('ace', {
    value: OLD_TEXT,
    mode: 'ace/mode/javascript',
    useWorker: false,
  });
  editor.on('input', () => report({ ace: editor.getValue() }));
}

function addQuill() {
  const editor = new Quill('#quill', { theme: 'snow' });
  editor.root.setAttribute('aria-label', 'Quill source');
  editor.setText(OLD_TEXT);
  // Quill's documents always end in a line break of its own.
  editor.on('text-change', () => report({ quill: editor.getText().slice(0, -1) }));
}

/** A terminal has no document. Its state is what it has sent to the program behind it. */
function addTerminal() {
  const terminal = new Terminal({ cols: 64, rows: 12, convertEol: true });
  let received = '';
  terminal.open(byId('xterm'));
  terminal.onData((data) => {
    const text = data.replaceAll('\r', '\n');
    received += text;
    terminal.write(text);
    report({ xterm: received });
  });
}

function addMasks() {
  for (const [id, options] of Object.entries(MASKS)) {
    const field = byId(id);
    Inputmask(options).mask(field);
    field.addEventListener('input', () => report({ [id]: field.value }));
  }
}

addCodeMirror5();
addCodeMirror6();
addAce();
addQuill();
addTerminal();
addMasks();
addEventListener('load', () => {
  window.require.config({ paths: { vs: '/monaco-editor/min/vs' } });
  window.require(['vs/editor/editor.main'], () => {
    addMonaco();
    byId('status').textContent = 'All editors are ready';
  });
});
