import type { ReactElement } from 'react';
import { workspaceStore } from '../../editor/workspace';
import { bookTitle } from '../../model/book';
import { releasesOf } from '../../model/release';
import { moment } from '../../model/words/message';
import { nameOf } from '../books/owners';
import { Chip } from '../kit/Chip';
import { Menu } from '../kit/Menu';
import { say, t } from '../kit/words';
import { fileLinksStore } from '../linked-file/file-links';
import { troubleStore } from '../linked-file/link-state';
import { useEntryCount } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { Thumbnail } from './Thumbnail';
import { showWork, workActions } from './work-menus';
import { fileOf, type Work } from './works';

function loreLine({ character, book, bindings }: Work, count: number): string {
  if (!book) return t('No lore');
  const isGlobal = bindings.some(({ scope, enabled }) => scope === 'global' && enabled);
  const isOff = bindings.length > 0 && bindings.every(({ enabled }) => !enabled);
  if (character?.name === book.name && !isOff)
    return t('{count, plural, one {# entry} other {# entries}}', { count });
  const what = character ? bookTitle(book) : isGlobal ? t('Global') : t('Book');
  return t('{count, plural, one {# entry} other {# entries}} · {what}', {
    count,
    what: isOff ? t('{name} (off)', { name: what }) : what,
  });
}

function Facts({ facts }: { facts: readonly (string | false | undefined)[] }): ReactElement {
  const text = facts.filter(Boolean).join(' · ');
  return (
    <span className="soft truncate" title={text}>
      {text}
    </span>
  );
}

/** A card has its own version. A book has that of its last release. */
function useVersion({ character, book }: Work): string | undefined {
  const released = useEditorStore(
    workspaceStore,
    ({ releases }) => releasesOf(releases, { bookId: book?.id })[0],
  );
  return (character ?? released)?.version?.trim();
}

function LinkChip({ work: { id, book } }: { work: Work }): ReactElement | undefined {
  const link = useEditorStore(fileLinksStore, ({ links }) =>
    links.find((each) => each.id === id || each.id === book?.id),
  );
  const hasChanged = useEditorStore(troubleStore, (troubles) => link && troubles[link.id] === 'changed');
  return (
    link && <Chip tone={hasChanged ? 'warn' : 'plain'}>{hasChanged ? t('Merge file') : t('Linked')}</Chip>
  );
}

interface WorkTileProps {
  work: Work;
  /** Shows its file and date even if it has no namesake. */
  isDetailed: boolean;
  isChosen: boolean;
  /** While some are chosen, a click chooses too. */
  isChoosing: boolean;
  onChoose: (withRange: boolean) => void;
}

export function WorkTile({ work, isDetailed, isChosen, isChoosing, onChoose }: WorkTileProps): ReactElement {
  const editor = useEditor();
  const { character, book, time, hasNamesake } = work;
  const count = useEntryCount(book?.id ?? '');
  const name = book && !character ? say(bookTitle(book)) : nameOf(work);
  const lore = loreLine(work, count);
  const creator = character?.creator;
  const version = useVersion(work);
  const showsOrigin = isDetailed || hasNamesake;
  return (
    <div className="work" data-chosen={isChosen || undefined}>
      <button
        type="button"
        className="work-open"
        onClick={({ shiftKey, ctrlKey, metaKey }) =>
          isChoosing || shiftKey || ctrlKey || metaKey ? onChoose(shiftKey) : showWork(editor, work)
        }
      >
        <Thumbnail work={work} />
        <span className="work-facts">
          <strong className="truncate" title={name}>
            {name}
          </strong>{' '}
          <span className="soft two-lines" title={lore}>
            {lore}
          </span>{' '}
          <span className="row work-badges">
            <LinkChip work={work} />{' '}
            <Facts facts={[creator?.trim() && t('by {creator}', { creator }), version]} />
          </span>{' '}
          {showsOrigin && <Facts facts={[fileOf(work)]} />}{' '}
          {showsOrigin && <Facts facts={[time !== undefined && say(moment(time))]} />}
        </span>
      </button>
      <label className="work-choice">
        <input
          type="checkbox"
          aria-label={t('Choose {name}', { name })}
          checked={isChosen}
          onChange={({ nativeEvent }) => onChoose((nativeEvent as MouseEvent).shiftKey)}
        />
      </label>
      <Menu
        label={
          character
            ? t('Actions for the character {name}', { name })
            : t('Actions for the book {book}', { book: name })
        }
        actions={() => workActions(editor, work)}
      />
    </div>
  );
}
