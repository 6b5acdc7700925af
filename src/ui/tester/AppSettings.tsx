import { Dices, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { settingsSummary, type AppDescription } from '../../activation/app-description';
import { USUAL_ROLLS } from '../../activation/rolls';
import { TOKENIZER_LABELS } from '../../activation/tokens';
import { deliveryIn } from '../../analysis/bench/deliveries';
import { workspaceStore } from '../../editor/workspace';
import type { Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import type { JsonObject } from '../../model/json';
import { Button } from '../kit/Button';
import { Fold } from '../kit/Fold';
import { Field, optionsOf, Select } from '../kit/inputs';
import { Flyout } from '../kit/Menu';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { rollAgain, setTestOption } from './chat-actions';
import { ProfileChoice } from './ProfileChoice';
import { SettingControls } from './SettingControls';

interface AppSettingsProps {
  bookId: Id;
  chat: Chat;
  app: AppDescription;
}

/** The rest are folded away. */
const COMMON_SETTINGS = 4;

function RollChoice({ chat }: { chat: Chat }): ReactElement {
  const editor = useEditor();
  const { rolls = USUAL_ROLLS } = chat;
  const options = optionsOf({ seeded: t('Roll the dice'), pass: t('Always pass'), fail: t('Always fail') });
  const fixed =
    rolls.kind === 'fixed'
      ? [{ value: rolls.kind, label: t('Always roll {roll}', { roll: rolls.value }) }]
      : [];
  return (
    <div className="row control-with-button">
      <Field label={t('Chance and groups')}>
        <Select<typeof rolls.kind>
          value={rolls.kind}
          options={[...options, ...fixed]}
          onChange={(kind) =>
            kind !== 'fixed' &&
            setTestOption(editor, chat, { rolls: kind === 'seeded' ? undefined : { kind } })
          }
        />
      </Field>
      {rolls.kind === 'seeded' && (
        <Button icon={Dices} repeats onPress={() => rollAgain(editor, chat)}>
          {t('Roll again')}
        </Button>
      )}
    </div>
  );
}

function DeliveryChoice({ bookId, chat, app }: AppSettingsProps): ReactElement {
  const editor = useEditor();
  const usual = useEditorStore(workspaceStore, (workspace) => {
    const book = workspace.books.find(({ id }) => id === bookId);
    return book && deliveryIn(workspace, { books: chat.books }, book, app).label;
  });
  const chosen = app.deliveries.find(({ id }) => id === chat.deliveries?.[app.id]);
  return (
    <Field
      label={t('Delivery')}
      help={t('How the app gets the books. It reads some fields from only one kind of file.')}
    >
      <Select
        value={chosen?.id ?? ''}
        options={[
          { value: '', label: t('{choice} (usual)', { choice: usual ?? '' }) },
          ...app.deliveries.map(({ id, label }) => ({ value: id, label: say(label) })),
        ]}
        onChange={(id) => {
          const { [app.id]: _, ...others } = chat.deliveries ?? {};
          setTestOption(editor, chat, { deliveries: id ? { ...others, [app.id]: id } : others });
        }}
      />
    </Field>
  );
}

export function AppSettings({ bookId, chat, app }: AppSettingsProps): ReactElement {
  const editor = useEditor();
  const values = chat.settings?.[app.id] ?? {};
  const change = (given: JsonObject): void =>
    setTestOption(editor, chat, { settings: { ...chat.settings, [app.id]: given } });
  const rare = app.settings.slice(COMMON_SETTINGS);
  const changedCount = rare.filter(({ name }) => values[name] !== undefined).length;
  const summary = say(settingsSummary(app, values));
  const button = (
    <Button icon={SlidersHorizontal} aria-label={t('Test settings: {summary}', { summary })}>
      <span className="test-bar-text">{summary}</span>
    </Button>
  );
  return (
    <Flyout above label={t('Test settings')} button={button}>
      <p className="soft small">
        <strong>{t('{app} {version}.', { app: app.name, version: app.version })}</strong> {say(app.verified)}
      </p>
      <div className="test-settings">
        <div className="stack">
          <SettingControls
            settings={app.settings.slice(0, COMMON_SETTINGS)}
            values={values}
            onChange={change}
          />
          {rare.length > 0 && (
            <Fold
              title={t('More settings')}
              summary={
                changedCount > 0 ? t('{count, number} changed', { count: changedCount }) : t('Defaults')
              }
            >
              <SettingControls settings={rare} values={values} onChange={change} />
            </Fold>
          )}
          {/* Always there: appearing as a number is stored, it would move the flyout under the next click. */}
          <Button isDisabled={Object.keys(values).length === 0} onPress={() => change({})}>
            {t('Use the app’s defaults')}
          </Button>
        </div>
        <div className="stack">
          <ProfileChoice chat={chat} app={app} />
          {app.deliveries.length > 1 && <DeliveryChoice bookId={bookId} chat={chat} app={app} />}
          <Field
            label={t('Tokenizer')}
            help={t('For the budget, and for the counts of entries, folders and the book.')}
          >
            <Select
              value={chat.tokenizer ?? 'estimate'}
              options={optionsOf(TOKENIZER_LABELS)}
              onChange={(tokenizer) => setTestOption(editor, chat, { tokenizer })}
            />
          </Field>
          <RollChoice chat={chat} />
        </div>
      </div>
    </Flyout>
  );
}
