import { Book, BookPlus, Earth, Plus, Trash2 } from 'lucide-react';
import { Fragment, memo, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { navigationStore, openBook } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import { bookTitle } from '../../model/book';
import type { Id } from '../../model/ids';
import type { Character } from '../../model/scopes';
import { byName } from '../../model/support/sorting';
import { numeral } from '../../model/words/message';
import { IconButton } from '../kit/Button';
import { asMenuAction } from '../kit/command';
import { Menu, type MenuAction } from '../kit/Menu';
import { SidebarRow, SidebarSection } from '../kit/sidebar';
import { say, t } from '../kit/words';
import { useBook, useEntryCount } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { deleteOwner, startBook } from './book-actions';
import { commandsFor, NEW_COMMANDS } from './book-commands';
import './books.css';
import { showOwner } from './OwnerDialog';
import { isPrimary, nameOf, OWNER_KINDS, type OwnerKind } from './owners';
import { Portrait } from './Portrait';

function BookRow({ bookId, level, off }: { bookId: Id; level?: number; off?: boolean }): ReactElement {
  const editor = useEditor();
  const title = useBook(bookId, (book) => say(bookTitle(book))) ?? '';
  const current = useEditorStore(navigationStore, (navigation) => navigation.bookId === bookId);
  const global = useEditorStore(workspaceStore, ({ bindings }) =>
    bindings.some((binding) => binding.bookId === bookId && binding.scope === 'global' && binding.enabled),
  );
  const count = useEntryCount(bookId);
  const actions = (): MenuAction[] =>
    commandsFor(() =>
      workspaceStore(editor)
        .getState()
        .books.find(({ id }) => id === bookId),
    ).map((command) => asMenuAction(editor, command));
  return (
    <SidebarRow
      icon={<Book />}
      label={off ? t('{name} (off)', { name: title }) : title}
      level={level}
      current={current}
      badge={
        <>
          {global && <Earth role="img" aria-label={t('Used in every chat')} />}
          {say(numeral(count))}
        </>
      }
      menu={<Menu label={t('Actions for the book {book}', { book: title })} actions={actions} />}
      onOpen={() => openBook(editor, bookId)}
    />
  );
}

function OwnerRow({
  kind,
  record,
}: {
  kind: OwnerKind;
  record: Pick<Character, 'id' | 'name' | 'pictureId'>;
}): ReactElement {
  const editor = useEditor();
  const { icon: Icon } = OWNER_KINDS[kind];
  const owner = { kind, id: record.id };
  const actions = (): MenuAction[] => [
    {
      label: t(
        '{kind, select, world {New book for this world} character {New book for this character} other {New book for this persona}}',
        { kind },
      ),
      icon: BookPlus,
      run: () => startBook(editor, owner),
    },
    {
      label: t(
        '{kind, select, world {Delete world, keeping its books} character {Delete character, keeping its books} other {Delete persona, keeping its books}}',
        { kind },
      ),
      icon: Trash2,
      run: () => deleteOwner(editor, owner),
    },
  ];
  return (
    <SidebarRow
      icon={<Portrait pictureId={record.pictureId} className="portrait-small" fallback={<Icon />} />}
      label={nameOf(record)}
      badge={
        <span className="visually-hidden">
          {t('{kind, select, world {(world)} character {(character)} other {(persona)}}', { kind })}
        </span>
      }
      menu={
        <Menu
          label={t(
            '{kind, select, world {Actions for the world {name}} character {Actions for the character {name}} other {Actions for the persona {name}}}',
            { kind, name: nameOf(record) },
          )}
          actions={actions}
        />
      }
      onOpen={() => showOwner(editor, owner)}
    />
  );
}

/** Worlds, characters and personas, each above its books, and then the books that none of them has. */
export const Shelf = memo(function Shelf(): ReactElement {
  const editor = useEditor();
  const catalog = useEditorStore(
    workspaceStore,
    useShallow(({ worlds, characters, personas, bindings }) => ({ worlds, characters, personas, bindings })),
  );
  const bookIds = useEditorStore(
    workspaceStore,
    useShallow(({ books }) => books.toSorted(byName).map(({ id }) => id)),
  );
  const rank = new Map(bookIds.map((id, index) => [id, index]));
  const bindings = catalog.bindings
    .filter(({ bookId }) => rank.has(bookId))
    .sort(
      (a, b) =>
        Number(isPrimary(b, catalog.worlds)) - Number(isPrimary(a, catalog.worlds)) ||
        (rank.get(a.bookId) ?? 0) - (rank.get(b.bookId) ?? 0),
    );
  const owners = Object.entries(OWNER_KINDS).flatMap(([kind, { table }]) =>
    catalog[table].toSorted(byName).map((record) => ({
      kind: kind as OwnerKind,
      record,
      bound: bindings.filter(({ targetId }) => targetId === record.id),
    })),
  );
  const shelved = new Set(owners.flatMap(({ bound }) => bound.map(({ bookId }) => bookId)));
  const add = (
    <Menu
      label={t('Add to the library')}
      actions={() => NEW_COMMANDS.map((command) => asMenuAction(editor, command))}
    >
      <IconButton icon={Plus} label={t('Add to the library')} />
    </Menu>
  );
  return (
    <SidebarSection title={t('Library')} tools={add}>
      <div className="shelf">
        {owners.map(({ kind, record, bound }) => (
          <Fragment key={record.id}>
            <OwnerRow kind={kind} record={record} />
            {bound.map(({ id, bookId, enabled }) => (
              <BookRow key={id} bookId={bookId} level={1} off={!enabled} />
            ))}
          </Fragment>
        ))}
        {bookIds.map((id) => !shelved.has(id) && <BookRow key={id} bookId={id} />)}
      </div>
    </SidebarSection>
  );
});
