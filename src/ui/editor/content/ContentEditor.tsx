import { insertNewline, standardKeymap } from '@codemirror/commands';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  keymap,
  placeholder,
} from '@codemirror/view';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import type { EntryTriggers } from '../../../analysis/triggers/entry-triggers';
import { becomesSetting } from '../../../formats/decorator-settings';
import type { Entry } from '../../../model/entry';
import type { Id } from '../../../model/ids';
import { noteSelectedText } from '../../entries/selected-text';
import { useHeldText } from '../../kit/held-text';
import { t } from '../../kit/words';
import { useChosenApp } from '../../store/chosen-chat';
import { useEditor, useEditorStore } from '../../store/use-editor';
import { useDeliveryFormat } from '../delivery-format';
import { revealStore } from '../../store/reveal';
import { completion } from './completion';
import './content.css';
import { keptCaret, restoreCaret } from './kept-caret';
import { changedSpan, editorOffsets, keepLineEnds, withLineFeeds } from './line-ends';
import { macroHelpLine } from './macro-help';
import { syntax } from './syntax';
import { showLinks, triggerLinks } from './trigger-links';

/** Marks text that came from the library, as after an undo, and so is not written back. */
const fromLibrary = Annotation.define<true>();

const forChosenApp = new Compartment();

/** What hovering does, for the keyboard. */
function explainAtCaret(view: EditorView): boolean {
  activateHover(view, view.state.selection.main.head, 1, {
    until: (step) => step.docChanged || step.selection !== undefined,
  });
  return true;
}

function closeExplanation(view: EditorView): boolean {
  const wasOpen = hasHoverTooltips(view.state);
  if (wasOpen) view.dispatch({ effects: closeHoverTooltips });
  return wasOpen;
}

const KEYS = [
  { key: 'Enter', run: insertNewline, shift: insertNewline },
  { key: 'Mod-i', run: explainAtCaret },
  { key: 'Escape', run: closeExplanation },
  ...standardKeymap,
];

const ATTRIBUTES = {
  'data-stored': '',
  spellcheck: 'true',
  autocapitalize: 'sentences',
  tabindex: '0',
};

interface ContentEditorProps {
  /** `id` is an entry's, or a `cardTextId`. */
  text: { id: Id; value: string; label: string; placeholder: string };
  /** Where the text is an entry's content, and so may begin with decorators. */
  entry?: Entry;
  /** They may be for an earlier `content`, and are then not shown. */
  triggers?: EntryTriggers;
  /** Returns whether the text was taken. */
  onChange: (value: string) => boolean;
}

/** It has no undo of its own: typing is undone with everything else. Give it a new key for each text. */
export function ContentEditor({ text, entry, triggers, onChange }: ContentEditorProps): ReactElement {
  const editor = useEditor();
  const { id, value, label, placeholder: hint } = text;
  const [source, lacksDecorators] = [entry?.source, !entry];
  const format = useDeliveryFormat(entry?.bookId ?? '');
  const app = useChosenApp();
  const reveal = useEditorStore(revealStore, ({ wanted }) => (wanted?.entryId === id ? wanted : undefined));
  const host = useRef<HTMLDivElement>(null);
  const viewRef = useRef<EditorView>(undefined);
  /** The stored text that the editor shows. It can be a render ahead of `value`. */
  const shown = useRef('');
  const held = useHeldText();

  function show(stored: string): void {
    const view = viewRef.current;
    if (!view) return;
    const changes = changedSpan(view.state.doc.toString(), withLineFeeds(stored));
    const selection = view.hasFocus ? { anchor: changes.from + changes.insert.length } : undefined;
    shown.current = stored;
    view.dispatch({ changes, selection, scrollIntoView: view.hasFocus, annotations: fromLibrary.of(true) });
  }

  const onEdit = useEffectEvent((edited: string): void => {
    const before = shown.current;
    shown.current = keepLineEnds(before, edited);
    if (shown.current !== before && !onChange(shown.current)) queueMicrotask(() => show(before));
  });

  const onSelect = useEffectEvent((selected: string): void => noteSelectedText(editor, id, selected));

  useEffect(() => {
    const view: EditorView = new EditorView({
      parent: host.current ?? undefined,
      extensions: [
        forChosenApp.of([]),
        triggerLinks(editor),
        keptCaret(editor, id),
        keymap.of(KEYS),
        EditorView.focusChangeEffect.of((_, focused) => (focused ? null : closeHoverTooltips)),
        placeholder(hint),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ ...ATTRIBUTES, 'aria-label': label }),
        // CodeMirror's own words, for screen readers.
        EditorState.phrases.of({
          Completions: t('Completions'),
          'Selection deleted': t('Selection deleted'),
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (!docChanged || transactions.some((step) => step.annotation(fromLibrary))) return;
          // What an input method is still composing stays out of the library, and so out of undo.
          if (view.compositionStarted) return held.hold(() => onEdit(state.doc.toString()));
          held.release();
          onEdit(state.doc.toString());
        }),
        EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
          const { from, to } = state.selection.main;
          if (docChanged || selectionSet) onSelect(state.sliceDoc(from, to));
        }),
        EditorView.domEventObservers({ compositionend: held.store, blur: held.store }),
      ],
    });
    viewRef.current = view;
    shown.current = '';
    return () => {
      onSelect('');
      view.destroy();
    };
  }, [editor, held, id, label, hint]);

  useEffect(() => {
    if (value !== shown.current) show(value);
  }, [value, label, hint]);

  useEffect(() => viewRef.current && restoreCaret(editor, id, viewRef.current), [editor, id]);

  useEffect(() => {
    const audience = {
      app,
      lacksDecorators,
      becomesSetting: (line: string) => becomesSetting(line, source, format),
    };
    viewRef.current?.dispatch({
      effects: forChosenApp.reconfigure([
        syntax(audience),
        macroHelpLine(editor),
        completion(editor, audience),
      ]),
    });
  }, [editor, app, source, format, lacksDecorators]);

  useEffect(() => {
    if (viewRef.current?.compositionStarted === false && triggers?.content === shown.current)
      showLinks(viewRef.current, shown.current, triggers.links);
  }, [triggers, value]);

  useEffect(() => {
    const view = viewRef.current;
    if (!view || !reveal) return;
    const inEditor = editorOffsets(shown.current);
    const { span } = reveal;
    const selection =
      span && span.to <= shown.current.length
        ? { anchor: inEditor(span.from), head: inEditor(span.to) }
        : undefined;
    view.dispatch({ selection, scrollIntoView: true });
    view.focus();
    revealStore(editor).setState({ wanted: undefined });
  }, [editor, reveal]);

  return <div ref={host} className="content-editor" />;
}
