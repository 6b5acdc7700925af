import { Eye, EyeOff, History, Pencil, Trash2, TriangleAlert, Zap, ZapOff } from 'lucide-react';
import { memo, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Speakers } from '../../analysis/bench/cast';
import type { KeyMark } from '../../analysis/bench/message-marks';
import { chooseTurn } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import type { StoredMessage } from '../../model/chat';
import { sameJson } from '../../model/json';
import { m, numeral, type Words } from '../../model/words/message';
import { FromSelection } from '../entries/FromSelection';
import { noteSelectedText } from '../entries/selected-text';
import { Button, IconButton } from '../kit/Button';
import { Menu, type MenuAction } from '../kit/Menu';
import { rich, say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { showMoment } from '../trial/improving';
import { deleteMessage, editMessage } from './chat-actions';
import { callText, MessageEditor } from './MessageEditor';
import { openFromTest } from './open-from-test';

const STANDINGS = {
  scanned: undefined,
  old: m('outside the scan'),
  later: m('after this turn'),
  hidden: m('hidden'),
};
export type Standing = keyof typeof STANDINGS;

const LONGEST_SHOWN = 6000;

function marked(editor: Editor, text: string, marks: readonly KeyMark[]): ReactNode[] {
  let at = 0;
  const parts = marks
    .filter(({ end }) => end <= text.length)
    .flatMap(({ start, end, state, entry }) => {
      const before = text.slice(at, start);
      at = end;
      const title =
        state === 'active'
          ? t('{entry}: active', { entry: entry.title })
          : t('{entry}: nearly active', { entry: entry.title });
      return [
        before,
        <mark
          key={start}
          className={`key-mark key-mark-${state}`}
          title={title}
          onClick={() => openFromTest(editor, entry)}
        >
          {text.slice(start, end)}
        </mark>,
      ];
    });
  return [...parts, text.slice(at)];
}

/** Of a selection that begins in the box. It is cut at the box's end, which a triple click goes past. */
function textSelectedIn(box: HTMLElement | null): string {
  const selection = document.getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0).cloneRange() : undefined;
  if (!range || !box?.contains(range.startContainer)) return '';
  if (!box.contains(range.endContainer)) range.setEnd(box, box.childNodes.length);
  return range.toString();
}

function MessageText({
  message: { id, content },
  marks = [],
}: Pick<MessageCardProps, 'message' | 'marks'>): ReactElement {
  const editor = useEditor();
  const box = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    function follow(): void {
      // The palette takes the selection, and its command still needs the text.
      if (!document.activeElement?.closest('[role=dialog]'))
        noteSelectedText(editor, id, textSelectedIn(box.current));
    }
    document.addEventListener('selectionchange', follow);
    return () => {
      document.removeEventListener('selectionchange', follow);
      noteSelectedText(editor, id, '');
    };
  }, [editor, id]);
  const [whole, setWhole] = useState(false);
  const shown = whole ? content : content.slice(0, LONGEST_SHOWN);
  return (
    <p ref={box} className="message-text" dir="auto">
      {marked(editor, shown, marks)}
      {shown.length < content.length && (
        <Button look="link" onPress={() => setWhole(true)}>
          {t('… Show {count, plural, one {# more character} other {# more characters}}', {
            count: content.length - shown.length,
          })}
        </Button>
      )}
    </p>
  );
}

interface MessageCardProps {
  message: StoredMessage;
  index: number;
  standing: Standing;
  speakers: Speakers;
  marks?: readonly KeyMark[];
  /** The turn rules that it breaks. */
  warning?: Words;
}

/** Each answer of the test brings new marks, which are mostly equal to the last. */
export const MessageCard = memo(function MessageCard({
  message,
  index,
  standing,
  speakers,
  marks,
  warning,
}: MessageCardProps): ReactElement {
  const editor = useEditor();
  const { role, name, hidden, functionCall } = message;
  const [editing, setEditing] = useState(false);
  const head = useRef<HTMLDivElement>(null);
  const number = index + 1;
  const actions = (): MenuAction[] => [
    { label: t('Test up to here'), icon: History, run: () => chooseTurn(editor, index + 1) },
    {
      label: t('An entry should have fired here…'),
      icon: Zap,
      disabled: hidden,
      run: () => showMoment(editor, message, true),
    },
    {
      label: t('An entry should not have…'),
      icon: ZapOff,
      disabled: hidden,
      run: () => showMoment(editor, message, false),
    },
    {
      label: hidden ? t('Show to the app') : t('Hide from the app'),
      icon: hidden ? Eye : EyeOff,
      run: () => editMessage(editor, message, { hidden: hidden ? undefined : true }),
    },
    { label: t('Delete'), icon: Trash2, run: remove },
  ];
  function remove(): void {
    const list = head.current?.closest<HTMLElement>('.messages');
    deleteMessage(editor, message);
    // The menu would give the focus back to a button that is gone.
    requestAnimationFrame(() => list?.focus({ preventScroll: true }));
  }
  function stopEditing(): void {
    setEditing(false);
    head.current?.querySelector('button')?.focus();
  }
  const kind =
    name !== undefined &&
    (role === 'system' || role === 'function') &&
    t('{role, select, system {system} other {function}}', { role });
  return (
    <div className={`message message-${standing}`}>
      <div ref={head} className="message-head soft small">
        <span className="grow message-label">
          {[say(numeral(number)), name ?? speakers[role], kind, say(STANDINGS[standing])]
            .filter(Boolean)
            .join(' · ')}
        </span>
        <FromSelection ownerId={message.id} />
        <IconButton
          icon={Pencil}
          label={t('Edit message {number, number}', { number })}
          onPress={() => setEditing(!editing)}
        />
        <Menu label={t('Actions for message {number, number}', { number })} actions={actions} />
      </div>
      {editing ? (
        <MessageEditor message={message} speakers={speakers} onDone={stopEditing} />
      ) : (
        <>
          <MessageText message={message} marks={marks} />
          {functionCall && (
            <p className="message-call soft">
              {rich('Calls {call}', {
                call: <code>{`${callText(functionCall.name)}(${callText(functionCall.arguments)})`}</code>,
              })}
            </p>
          )}
        </>
      )}
      {warning && (
        <p className="note warn small">
          <TriangleAlert />
          {say(warning)}
        </p>
      )}
    </div>
  );
}, sameJson);
