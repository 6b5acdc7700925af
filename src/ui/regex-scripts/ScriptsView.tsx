import { ArrowDown, ArrowUp, ChevronRight, Plus, Regex, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { SCRIPT_DIALECTS } from '../../activation/apps/script-dialects';
import type { ScriptDialect } from '../../activation/script-dialect';
import { castOf, type Cast } from '../../analysis/bench/cast';
import type { Editor } from '../../editor/editor';
import { library, workspaceStore } from '../../editor/workspace';
import { readZip } from '../../formats/containers/zip-file';
import { hasModule } from '../../formats/writing/risu-module';
import { CHARACTER_FIELDS, characterTitle } from '../../model/character-fields';
import type { Id } from '../../model/ids';
import type { Character } from '../../model/scopes';
import { Button } from '../kit/Button';
import { Switch } from '../kit/inputs';
import { Menu, type MenuAction } from '../kit/Menu';
import { Callout, EmptyState } from '../kit/notices';
import { View } from '../kit/View';
import { say, t } from '../kit/words';
import { useChosenApp, useTestChat } from '../store/chosen-chat';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import './regex-scripts.css';
import { addScript, deleteScript, memberText, moveScript, scriptTitle, switchScript } from './script-actions';
import { ScriptForm } from './ScriptForm';
import { ScriptSample } from './ScriptSample';

async function cameWithModule(editor: Editor, { source }: Character): Promise<boolean> {
  const isArchive = source?.container === 'charx' || source?.container === 'jpeg';
  const bytes = isArchive && source.blobId ? await library(editor).readBlob(source.blobId) : undefined;
  return hasModule(bytes && (await readZip(bytes)));
}

interface SectionProps extends Pick<Cast, 'persona'> {
  character: Character;
  dialect: ScriptDialect;
  /** The app takes its scripts from the CHARX's module, and would ignore new ones. */
  isInModule: boolean;
}

function ScriptSection({ isInModule, ...about }: SectionProps): ReactElement {
  const editor = useEditor();
  const { character, dialect } = about;
  const [openIndex, open] = useState<number>();
  const scripts = character[dialect.field] ?? [];
  const list = { characterId: character.id, dialect };
  const heading = say(CHARACTER_FIELDS[dialect.field].label);

  function actionsFor(index: number, title: string): MenuAction[] {
    const place = { ...list, index };
    function move(to: number): void {
      if (!moveScript(editor, place, to)) return;
      if (openIndex === index || openIndex === to) open(index + to - openIndex);
    }
    function remove(): void {
      if (!deleteScript(editor, place, title) || openIndex === undefined || openIndex < index) return;
      open(openIndex === index ? undefined : openIndex - 1);
    }
    const isLast = index === scripts.length - 1;
    return [
      { label: t('Move up'), icon: ArrowUp, disabled: index === 0, run: () => move(index - 1) },
      { label: t('Move down'), icon: ArrowDown, disabled: isLast, run: () => move(index + 1) },
      { label: t('Delete'), icon: Trash2, run: remove },
    ];
  }

  return (
    <div role="group" aria-label={heading} className="stack">
      <div className="row wrap">
        <h3 className="grow">{heading}</h3>
        {!isInModule && (
          <Button icon={Plus} onPress={() => addScript(editor, list) && open(scripts.length)}>
            {t('Add a script')}
          </Button>
        )}
      </div>
      {isInModule ? (
        <Callout>
          {t(
            'RisuAI takes this card’s scripts from the CHARX’s module, which Lorebench cannot read. To edit and test them here, export the card from RisuAI as PNG or JSON.',
          )}
        </Callout>
      ) : (
        <p className="soft">
          {scripts.length === 0
            ? t(
                'None yet. A script finds a pattern in a message and replaces it, for example to keep a stat.',
              )
            : t('They run from the top down, each on what the one before has made.')}
        </p>
      )}
      <ol>
        {scripts.map((script, index) => {
          const place = { ...list, index };
          const title = say(scriptTitle(script, dialect));
          const isOpen = index === openIndex;
          return (
            <li key={index} className="fold">
              <div className="row">
                <button
                  type="button"
                  className="fold-head grow"
                  aria-expanded={isOpen}
                  onClick={() => open(isOpen ? undefined : index)}
                >
                  <ChevronRight />
                  <span className="truncate">{title}</span>{' '}
                  <code className="fold-summary soft truncate">
                    {memberText(script, dialect.members.find)}
                  </code>
                </button>
                <Switch
                  aria-label={t('“{title}” is on', { title })}
                  checked={dialect.power.read(script)}
                  onChange={(isOn) => switchScript(editor, place, isOn)}
                />
                <Menu
                  label={t('Actions for the script {title}', { title })}
                  actions={() => actionsFor(index, title)}
                />
              </div>
              {isOpen && (
                <div className="fold-body stack">
                  <ScriptForm
                    place={place}
                    script={script}
                    sample={<ScriptSample {...about} script={script} />}
                  />
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** The chosen app's scripts come first. Another app's are shown if the card has any, or if the chosen one has none to offer. */
function CardScripts({ character, persona }: Pick<SectionProps, 'character' | 'persona'>): ReactElement {
  const editor = useEditor();
  const app = useChosenApp();
  const { value: inModule = false } = useAnswer(() => cameWithModule(editor, character));
  const isInModule = ({ field }: ScriptDialect): boolean => inModule && field === 'risuScripts';
  const all = Object.values(SCRIPT_DIALECTS);
  const own = all.filter((dialect) => dialect.app === app);
  const others = all.filter(
    (dialect) =>
      dialect.app !== app && (own.length === 0 || isInModule(dialect) || character[dialect.field]?.length),
  );
  return (
    <div className="regex-scripts">
      {[...own, ...others].map((dialect) => (
        <ScriptSection
          key={dialect.field}
          {...{ character, persona, dialect }}
          isInModule={isInModule(dialect)}
        />
      ))}
    </div>
  );
}

export function ScriptsView({ bookId }: { bookId: Id }): ReactElement {
  const chat = useTestChat(bookId);
  const { character, persona } = useEditorStore(
    workspaceStore,
    useShallow((workspace) => castOf(workspace, chat)),
  );
  return (
    <View title={t('Regex scripts')} summary={character && say(characterTitle(character))}>
      {character ? (
        <CardScripts key={character.id} character={character} persona={persona} />
      ) : (
        <EmptyState icon={Regex} title={t('This book has no card')}>
          <p>{t('Regex scripts belong to a card. Bind the book to a character in its settings.')}</p>
        </EmptyState>
      )}
    </View>
  );
}
