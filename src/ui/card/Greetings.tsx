import { ArrowDown, ArrowUp, ArrowUpToLine, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { EntryLabel } from '../../analysis/bench/chat-test';
import { openEntry } from '../../editor/navigation';
import { reportFailure } from '../../editor/toasts';
import { cardTextLabel, greetingsOf, greetingText } from '../../model/character-fields';
import { Button } from '../kit/Button';
import { Menu, type MenuAction } from '../kit/Menu';
import { listParts, rich, say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { addGreeting, moveGreeting, removeGreeting } from './card-actions';
import { useGreetingLore } from './card-answers';
import { CardTextField, type CardContext } from './CardTextField';

const FIRST_NAMED = 6;
const MORE_NAMED = 50;

function Wakes({ entries }: { entries: readonly EntryLabel[] }): ReactElement {
  const editor = useEditor();
  const [count, setCount] = useState(FIRST_NAMED);
  const links = entries.slice(0, count).map((entry) =>
    entry.isFolder ? (
      say(entry.title)
    ) : (
      <button
        key={entry.id}
        type="button"
        className="text-link truncate"
        onClick={() => openEntry(editor, entry)}
      >
        {say(entry.title)}
      </button>
    ),
  );
  if (entries.length > count)
    links.push(
      <button key="more" type="button" className="text-link" onClick={() => setCount(count + MORE_NAMED)}>
        {t('{rest, number} more', { rest: entries.length - count })}
      </button>,
    );
  return (
    <>
      {links.length > 0 ? rich('Wakes {entries}', { entries: <>{listParts(links)}</> }) : t('Wakes no entry')}
    </>
  );
}

export function Greetings({ hasBook, ...card }: CardContext & { hasBook: boolean }): ReactElement {
  const editor = useEditor();
  const { id } = card.character;
  const greetings = greetingsOf(card.character);
  const lore = useGreetingLore(id, hasBook);

  function actionsFor(number: number): MenuAction[] {
    const reported = (task: Promise<void>): void => void task.catch((error) => reportFailure(editor, error));
    const moving = (to: number): Pick<MenuAction, 'disabled' | 'run'> => ({
      disabled: to === number || greetings[to] === undefined,
      run: () => reported(moveGreeting(editor, id, number, to)),
    });
    return [
      { label: t('Make it the first'), icon: ArrowUpToLine, ...moving(0) },
      { label: t('Move up'), icon: ArrowUp, ...moving(number - 1) },
      { label: t('Move down'), icon: ArrowDown, ...moving(number + 1) },
      { label: t('Remove'), icon: Trash2, run: () => reported(removeGreeting(editor, id, number)) },
    ];
  }

  return (
    <>
      {greetings.map((_, number) => {
        const place = greetingText(number);
        const menu = t('Actions for {greeting}', { greeting: cardTextLabel(place) });
        return (
          <CardTextField
            key={number}
            {...card}
            place={place}
            placeholder={
              number === 0 ? t('The character’s first message') : t('Another way for the chat to begin')
            }
            tools={greetings.length > 1 && <Menu label={menu} actions={() => actionsFor(number)} />}
          >
            {hasBook && (
              <p className="card-wakes soft small">{lore?.[number] && <Wakes entries={lore[number]} />}</p>
            )}
          </CardTextField>
        );
      })}
      <Button look="quiet" icon={Plus} className="card-add" onPress={() => addGreeting(editor, id)}>
        {t('Add a greeting')}
      </Button>
    </>
  );
}
