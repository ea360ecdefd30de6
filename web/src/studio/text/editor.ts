// CodeMirror, set up for a game's file.
import { autocompletion, closeBrackets, type CompletionSource } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { EditorState, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { FileProblem } from '../../player/site';

const COLORS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--good)' },
  { tag: tags.comment, color: '#8b909c', fontStyle: 'italic' },
  { tag: [tags.string, tags.labelName], color: 'var(--accent)' },
  { tag: [tags.punctuation, tags.bracket], color: 'var(--muted)' },
]);

const THEME = EditorView.theme(
  {
    '&': { height: '100%', fontSize: '12.5px' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'ui-monospace, monospace', lineHeight: '1.55' },
    // What is left of a long line goes further in than any key.
    '.cm-line': { paddingLeft: 'calc(10ch + 4px)', textIndent: '-10ch' },
    '.cm-content': { caretColor: 'var(--accent)' },
    '.cm-gutters': { background: 'var(--page)', color: '#7c818d', border: 'none' },
    '.cm-activeLine': { background: '#ffffff0d' },
    '.cm-tooltip': { background: 'var(--raised)', border: '1px solid var(--line)', borderRadius: '6px' },
  },
  { dark: true },
);

export class FileEditor {
  readonly #view: EditorView;

  constructor(parent: HTMLElement, text: string, complete: CompletionSource, onTyped: () => void) {
    const extensions = [
      // Only the file's own line end counts as one, so that any others stay as they are.
      EditorState.lineSeparator.of(/\r?\n/.exec(text)?.[0] ?? '\n'),
      [lineNumbers(), EditorView.lineWrapping, highlightActiveLine(), bracketMatching(), closeBrackets(), history()],
      [yaml(), syntaxHighlighting(COLORS), THEME, autocompletion({ override: [complete], icons: false })],
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': 'The file’s text' }),
      EditorView.clipboardInputFilter.of((pasted, state) => pasted.replace(/\r?\n/g, state.lineBreak)),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote))) onTyped();
      }),
    ];
    this.#view = new EditorView({ parent, doc: text, extensions });
  }

  get text(): string {
    return this.#view.state.sliceDoc();
  }

  /** Replaces only what differs, so that the cursor and the scroll stay. */
  follow(text: string): void {
    const { state } = this.#view;
    const next = state.toText(text);
    const [old, wanted] = [state.doc.toString(), next.toString()];
    if (old === wanted) return;
    const shorter = Math.min(old.length, wanted.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === wanted[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
    this.#view.dispatch({
      changes: { from: head, to: old.length - tail, insert: next.slice(head, wanted.length - tail) },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }

  mark(problems: readonly FileProblem[]): void {
    const { state } = this.#view;
    const diagnostics = problems.map(({ line = 1, column = 1, severity, message }): Diagnostic => {
      const { from: start, to: end, text } = state.doc.line(Math.min(line, state.doc.lines));
      const from = Math.min(start + column - 1, end);
      const length = /^[^\s,:\]}]*/.exec(text.slice(from - start))?.[0].length ?? 0;
      return { from, to: from + length, message, severity: severity === 'error' ? 'error' : 'warning' };
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    const { from } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    this.#view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: 'start', yMargin: 60 }),
    });
  }

  close(): void {
    this.#view.destroy();
  }
}
