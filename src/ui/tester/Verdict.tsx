import { CircleCheck, CircleDashed, CircleMinus, CircleSlash } from 'lucide-react';
import { useCallback, useRef, useState, type ReactElement } from 'react';
import type { EntryVerdict } from '../../analysis/bench/turn-report';
import type { Answer } from '../../editor/answers';
import type { TestQuestion } from '../../editor/ask-workers';
import { navigationStore } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Callout } from '../kit/notices';
import { say, t } from '../kit/words';
import { useTestChat } from '../store/chosen-chat';
import { useTestAnswer } from '../store/use-answer';
import { useEditorStore } from '../store/use-editor';
import { AsSent } from './AsSent';
import { BookLeftOut } from './BookLeftOut';
import { useTakesPart } from './cast';
import { Caveats } from './Caveats';
import { FixList } from './FixList';

const LOOKS = {
  active: { tone: 'good', icon: CircleCheck, offer: m('Ways to stop it') },
  near: { tone: 'warn', icon: CircleDashed, offer: m('Show fixes') },
  idle: { tone: 'plain', icon: CircleMinus, offer: m('Show fixes') },
} as const;

/** With the turn that it was asked about, which the test may have moved on from. */
type TurnVerdict = EntryVerdict & { turn?: number };

export function useVerdict(entryId: Id): Answer<TurnVerdict> {
  return useTestAnswer(
    useCallback<TestQuestion<TurnVerdict>>(
      async (remote, request) => ({
        ...(await remote.verdict(request, entryId)),
        turn: request.messageCount,
      }),
      [entryId],
    ),
  );
}

function leadOf(active: boolean, number: number | undefined): string {
  if (number === undefined) return active ? t('Active in this chat.') : t('Not active in this chat.');
  return active
    ? t('Active after message {number, number}.', { number })
    : t('Not active after message {number, number}.', { number });
}

function TestedVerdict({ entryId }: { entryId: Id }): ReactElement | undefined {
  const { value, cause } = useVerdict(entryId);
  const [fixing, setFixing] = useState<Id>();
  const [showsSent, setShowsSent] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  function closeFixes(): void {
    setFixing(undefined);
    toggle.current?.focus();
  }
  if (cause !== undefined) return undefined;
  const { tone, icon, offer } = LOOKS[value?.state ?? 'idle'];
  const isSilent = value?.sent?.text === '';
  const open = fixing === entryId;
  // The last entry's verdict keeps the place, unseen, so that the editor does not jump.
  const waiting = value?.entryId !== entryId;
  return (
    <div role="group" aria-label={t('Verdict')} aria-busy={waiting} className="verdict">
      <Callout tone={isSilent ? 'plain' : tone} icon={isSilent ? CircleSlash : icon}>
        <div>
          <strong>{leadOf(value?.state === 'active', value?.turn)}</strong> {say(value?.text)}{' '}
          {value?.sent && (
            <>
              {isSilent && t('It sends no text on this turn.')}{' '}
              <Button look="link" aria-expanded={showsSent} onPress={() => setShowsSent(!showsSent)}>
                {t('Text as sent')}
              </Button>
              {' · '}
            </>
          )}
          <Button
            ref={toggle}
            look="link"
            aria-expanded={open}
            onPress={() => setFixing(open ? undefined : entryId)}
          >
            {open ? t('Hide fixes') : say(offer)}
          </Button>
        </div>
        <Caveats caveats={value?.caveats ?? []} />
        {showsSent && value?.sent && <AsSent sent={value.sent} />}
        {open && <FixList entryId={entryId} onApplied={closeFixes} />}
      </Callout>
    </div>
  );
}

/** What the test says of the open entry. */
export function Verdict({ entryId }: { entryId: Id }): ReactElement {
  const bookId = useEditorStore(navigationStore, (navigation) => navigation.bookId ?? '');
  const chat = useTestChat(bookId);
  if (useTakesPart(bookId, chat)) return <TestedVerdict entryId={entryId} />;
  return (
    <div role="group" aria-label={t('Verdict')} className="verdict">
      <Callout icon={CircleMinus}>
        <strong>{t('Not tested.')}</strong> <BookLeftOut bookId={bookId} chat={chat} />
      </Callout>
    </div>
  );
}
