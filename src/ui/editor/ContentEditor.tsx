import { standardKeymap, insertNewline } from '@codemirror/commands';
import { Annotation } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { changedSpan, keepLineEnds, withLineFeeds } from './line-ends';

/** Marks text that came from the library, as after an undo, and so is not written back. */
const fromLibrary = Annotation.define<true>();

const ATTRIBUTES = {
  'aria-label': 'Content',
  'data-stored': '',
  spellcheck: 'true',
  autocapitalize: 'sentences',
  tabindex: '0',
};

interface ContentEditorProps {
  value: string;
  /** Returns whether the text was taken. */
  onChange: (value: string) => boolean;
}

/** It has no undo of its own: typing is undone with everything else. Give it a new key for each entry. */
export function ContentEditor({ value, onChange }: ContentEditorProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  /** The stored text that the editor shows. It can be a render ahead of `value`. */
  const shown = useRef('');

  function show(text: string): void {
    const view = editor.current;
    if (!view) return;
    const changes = changedSpan(view.state.doc.toString(), withLineFeeds(text));
    const selection = view.hasFocus ? { anchor: changes.from + changes.insert.length } : undefined;
    shown.current = text;
    view.dispatch({ changes, selection, scrollIntoView: view.hasFocus, annotations: fromLibrary.of(true) });
  }

  const onEdit = useEffectEvent((edited: string): void => {
    const before = shown.current;
    shown.current = keepLineEnds(before, edited);
    if (shown.current !== before && !onChange(shown.current)) queueMicrotask(() => show(before));
  });

  useEffect(() => {
    const view = new EditorView({
      parent: host.current ?? undefined,
      extensions: [
        keymap.of([{ key: 'Enter', run: insertNewline, shift: insertNewline }, ...standardKeymap]),
        placeholder('What the model should know when this entry is active'),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of(ATTRIBUTES),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((step) => step.annotation(fromLibrary)))
            onEdit(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    shown.current = '';
    return () => view.destroy();
  }, []);

  useEffect(() => {
    if (value !== shown.current) show(value);
  }, [value]);

  return <div ref={host} className="content-editor" />;
}
