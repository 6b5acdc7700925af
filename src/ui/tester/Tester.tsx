import { FlaskConical } from 'lucide-react';
import { useEffect, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { chooseTurn, chosenTurnStore } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { APP_IDS, type AppId, type Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import type { Words } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Guarded } from '../kit/Guarded';
import { Select } from '../kit/inputs';
import { Tabs } from '../kit/Tabs';
import { rich, say, t } from '../kit/words';
import { useChosenApp, useMessages, useTestChat } from '../store/chosen-chat';
import { useEditor, useEditorStore } from '../store/use-editor';
import { AppSettings } from './AppSettings';
import { BookLeftOut } from './BookLeftOut';
import { useTakesPart } from './cast';
import { CastSettings } from './CastSettings';
import { setTestOption } from './chat-actions';
import './chat.css';
import { ChatChooser } from './ChatChooser';
import { ChatPane } from './ChatPane';
import { testTabStore } from './chosen-tab';
import './result.css';
import { Runaways } from './Runaways';
import './tester.css';

/** A view of the current test, beside its chat. */
interface TestTab {
  id: string;
  label: Words;
  View: ComponentType<{ bookId: Id }>;
  /** Shown after its label. */
  Badge?: ComponentType<{ bookId: Id }>;
}

/** The first shows until the author chooses another. */
export type TestTabList = readonly [TestTab, ...TestTab[]];

interface TesterProps {
  bookId: Id;
  tabs: TestTabList;
  /** Shown at the end of the bar. */
  actions: ReactNode;
  onPasteChat: (editor: Editor) => void;
}

function appOption(value: AppId): { value: AppId; label: string } {
  const { name: app, version, estimate } = APPS[value];
  return {
    value,
    label: estimate ? t('{app} (an estimate)', { app }) : t('{app} {version}', { app, version }),
  };
}

function TestBar({
  bookId,
  chat,
  actions,
  onPasteChat,
}: Omit<TesterProps, 'tabs'> & { chat: Chat }): ReactElement {
  const editor = useEditor();
  const app = APPS[useChosenApp()];
  return (
    <div className="test-bar">
      <h2 className="row">
        <FlaskConical />
        {t('Test')}
      </h2>
      <ChatChooser bookId={bookId} chat={chat} onPaste={() => onPasteChat(editor)} />
      <label className="row">
        {rich('<soft>as</soft> {app}', {
          soft: (inside) => (
            <span className="soft" aria-hidden>
              {inside}
            </span>
          ),
          app: (
            <Select
              aria-label={t('App')}
              value={app.id}
              options={APP_IDS.map(appOption)}
              onChange={(id) => setTestOption(editor, chat, { app: id })}
            />
          ),
        })}
      </label>
      <AppSettings bookId={bookId} chat={chat} app={app} />
      <CastSettings bookId={bookId} chat={chat} app={app} />
      {actions}
    </div>
  );
}

function EarlierTurn({ chat }: { chat: Chat }): ReactElement | undefined {
  const editor = useEditor();
  const messageCount = useEditorStore(chosenTurnStore, (turn) => turn.messageCount);
  const total = useMessages(chat)?.length ?? 0;
  if (messageCount === undefined || messageCount >= total) return undefined;
  return (
    <p className="test-notice small">
      {t('Showing the turn after message {number, number} of {total, number}.', {
        number: messageCount,
        total,
      })}{' '}
      <Button look="link" onPress={() => chooseTurn(editor, undefined)}>
        {t('Back to the end')}
      </Button>
    </p>
  );
}

function TestTabs({ bookId, tabs }: Pick<TesterProps, 'bookId' | 'tabs'>): ReactElement {
  const editor = useEditor();
  const { id, label, View } = useEditorStore(
    testTabStore,
    (chosen) => tabs.find((tab) => tab.id === chosen.id) ?? tabs[0],
  );
  const labelled = tabs.map((tab) => ({
    value: tab.id,
    label: (
      <>
        {say(tab.label)}
        {tab.Badge && <tab.Badge bookId={bookId} />}
      </>
    ),
  }));
  return (
    <Tabs
      label={t('Views of the test')}
      value={id}
      tabs={labelled}
      onChange={(chosen) => testTabStore(editor).setState({ id: chosen })}
    >
      <Runaways />
      <Guarded key={id} name={t('The tab “{label}”', { label })}>
        <View bookId={bookId} />
      </Guarded>
    </Tabs>
  );
}

export function Tester({ bookId, tabs, actions, onPasteChat }: TesterProps): ReactElement {
  const editor = useEditor();
  const chat = useTestChat(bookId);
  const takesPart = useTakesPart(bookId, chat);
  // A chat that was imported with no book becomes that of the first one that it is shown with.
  useEffect(() => {
    if (chat.bookId === undefined) setTestOption(editor, chat, { bookId });
  }, [editor, chat, bookId]);
  return (
    <section aria-label={t('Test')} className="tester">
      <TestBar bookId={bookId} chat={chat} actions={actions} onPasteChat={onPasteChat} />
      {!takesPart && (
        <p className="test-notice small">
          <BookLeftOut bookId={bookId} chat={chat} />
        </p>
      )}
      <EarlierTurn chat={chat} />
      <div className="tester-body">
        <ChatPane bookId={bookId} chat={chat} />
        <TestTabs bookId={bookId} tabs={tabs} />
      </div>
    </section>
  );
}
