import { Search } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { OpenFolder } from '../../analysis/user-folder/open-folder';
import { workspaceStore } from '../../editor/workspace';
import { cardPath, linkedWorld, originOf, worldPath } from '../../formats/sillytavern-folder/user-folder';
import { Chip } from '../kit/Chip';
import { Checkbox, TextInput } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';

export interface FolderItem {
  kind: 'world' | 'character';
  name: string;
  origin: string;
  /** How the settings bind a world to every chat, or to a persona's. */
  scope?: 'global' | 'persona';
}

export function itemsOf({ listing, settings }: OpenFolder): FolderItem[] {
  const ofPersonas = settings.personas.map(({ world }) => linkedWorld(world, listing));
  const scopeOf = (name: string): FolderItem['scope'] =>
    settings.globalWorlds.includes(name) ? 'global' : ofPersonas.includes(name) ? 'persona' : undefined;
  return [
    ...listing.cards.map((name): FolderItem => ({
      kind: 'character',
      name,
      origin: originOf(cardPath(name)),
    })),
    ...listing.worlds.map((name): FolderItem => ({
      kind: 'world',
      name,
      origin: originOf(worldPath(name)),
      scope: scopeOf(name),
    })),
  ];
}

interface ChoicesProps {
  items: readonly FolderItem[];
  ticked: ReadonlySet<FolderItem>;
  onTick: (items: readonly FolderItem[], isTicked: boolean) => void;
}

function Column({ title, items, ticked, onTick }: ChoicesProps & { title: string }): ReactElement {
  const { books, characters } = useEditorStore(workspaceStore);
  const known = useMemo(
    () => new Set([...books, ...characters].map(({ origin }) => origin)),
    [books, characters],
  );
  const count = items.filter((item) => ticked.has(item)).length;
  return (
    <div className="user-folder-column">
      <div className="row user-folder-pick user-folder-column-head">
        <Checkbox
          checked={count > 0 && count === items.length}
          disabled={items.length === 0}
          onChange={(on) => onTick(items, on)}
        >
          <strong>{title}</strong>
        </Checkbox>
        <span className="soft">
          {t('{count, number} of {total, number}', { count, total: items.length })}
        </span>
      </div>
      {items.length === 0 && <EmptyState title={t('None')} />}
      <VirtualList label={title} items={items} rowHeight={34}>
        {(item) => (
          <div className="row user-folder-pick">
            <Checkbox checked={ticked.has(item)} onChange={(on) => onTick([item], on)}>
              <span className="truncate" title={item.name}>
                {item.name}
              </span>
            </Checkbox>
            {item.scope && (
              <Chip>
                {t(
                  '{scope, select, global {global} world {world} character {character} persona {persona} other {chat}}',
                  { scope: item.scope },
                )}
              </Chip>
            )}
            {known.has(item.origin) && <Chip tone="good">{t('Imported')}</Chip>}
          </div>
        )}
      </VirtualList>
    </div>
  );
}

export function FolderChoices({ items, ...ticking }: ChoicesProps): ReactElement {
  const [filter, setFilter] = useState('');
  const listed = (wanted: FolderItem['kind']): FolderItem[] =>
    items.filter(
      ({ kind, name }) => kind === wanted && name.toLowerCase().includes(filter.trim().toLowerCase()),
    );
  return (
    <>
      <div className="row wrap user-folder-tools">
        <TextInput
          icon={Search}
          aria-label={t('Filter by name')}
          placeholder={t('Filter by name')}
          value={filter}
          onChange={setFilter}
        />
        <span className="soft">{t('A character brings its books, and the chats that have a book.')}</span>
      </div>
      <div className="user-folder-columns">
        <Column title={t('Characters')} items={listed('character')} {...ticking} />
        <Column title={t('Worlds')} items={listed('world')} {...ticking} />
      </div>
    </>
  );
}
