/** CodeMirror, set up for Python. The build bundles this file with what it imports. */

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The page's stylesheet does not reach into a shadow root, but its custom properties do.
const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--wash)", color: "var(--soft-ink)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.2em" },
  ".cm-specialChar": { background: "var(--accent)", color: "var(--on-accent)" },
});

// Python refuses these between its words, and they look like spaces. Web pages are full of them.
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;
const BLOCK_OPENING = /^( *)[^\s#].*:\s*\n\1( +)\S/m;

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: [tags.string, tags.number, tags.bool, tags.null], color: "var(--hit)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--focus)" },
  { tag: tags.comment, color: "var(--soft-ink)", fontStyle: "italic" },
]);

/** Return what indents the code: a tab if the nearest indented line has one, or the file's spaces. */
function indentationOf({ doc, selection }) {
  const text = doc.toString();
  const end = doc.lineAt(selection.main.head).to;
  const starts = (part) => part.match(/^[ \t](?=[ \t]*\S)/gm) ?? [];
  const nearest = starts(text.slice(0, end)).at(-1) ?? starts(text.slice(end))[0];
  return nearest === "\t" ? "\t" : (BLOCK_OPENING.exec(text)?.[2] ?? "    ");
}

/** Draw a character that cannot be seen. */
function markOf(code, description, placeholder) {
  const isSpace = String.fromCodePoint(code).match(NO_BREAK_SPACE);
  const mark = { className: "cm-specialChar", textContent: isSpace ? "°" : placeholder };
  return Object.assign(document.createElement("span"), mark, { title: description });
}

/** Type over a selection. Chrome would keep its colour in an inline style, which the CSP bars. */
function typeOverSelection({ inputType, data }, view) {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}

/** Let Tab indent after a click or an edit, until Escape. Someone only tabbing past goes on. */
function tabIndentsWhileEditing() {
  let isEditing = false;
  const start = () => void (isEditing = true);
  const stop = () => void (isEditing = false);
  const ifEditing = (command) => (view) => isEditing && command(view);
  return [
    keymap.of([
      { key: "Tab", run: ifEditing(indentMore), shift: ifEditing(indentLess) },
      { key: "Escape", run: stop },
    ]),
    EditorView.domEventHandlers({ mousedown: start, blur: stop }),
    EditorView.updateListener.of(({ docChanged, view }) => docChanged && view.hasFocus && start()),
  ];
}

/** Put an editor in `host`. It holds several named drafts, each with its own undo history. */
export function createEditor(host, label, onChange, onRun) {
  const run = () => {
    onRun();
    return true;
  };
  const extensions = [
    THEME,
    pythonLanguage,
    syntaxHighlighting(COLOURS),
    indentUnit.compute(["doc", "selection"], indentationOf),
    indentOnInput(),
    bracketMatching(),
    highlightSpecialChars({ addSpecialChars: NO_BREAK_SPACE, render: markOf }),
    lineNumbers(),
    history(),
    tabIndentsWhileEditing(),
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
    EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.updateListener.of((update) => update.docChanged && onChange()),
  ];
  // In a shadow root CodeMirror adopts its styles. Elsewhere it adds a <style>, which the CSP bars.
  const view = new EditorView({ parent: host.attachShadow({ mode: "open" }) });
  const drafts = new Map();
  let current;

  return {
    /** Return the code. */
    text: () => view.state.doc.toString(),

    /** Return the code with a plain space for each no-break one. */
    withPlainSpaces: () => view.state.doc.toString().replace(NO_BREAK_SPACE, " "),

    /** Show a draft as it was left, or with `text` if that has changed since. */
    open(name, text) {
      drafts.set(current, view.state);
      const isOther = current !== name;
      current = name;
      const left = drafts.get(name);
      const isSame = left?.doc.toString() === text;
      const state = isSame ? left : EditorState.create({ doc: text, extensions });
      if (state !== view.state) view.setState(state);
      if (isOther) view.dispatch({ effects: EditorView.scrollIntoView(state.selection.main.head) });
    },

    /** Replace the code, in a step that can be undone. Tell whether that changed it. */
    replace(text) {
      const { doc } = view.state;
      if (doc.eq(view.state.toText(text))) return false;
      const changes = { from: 0, to: doc.length, insert: text };
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
      return true;
    },

    /** Take back a change, and tell whether there was one. */
    undo: () => undo(view),

    /** Select a line, counted from 1, and show it. */
    goToLine(number) {
      const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
  };
}
