import type { ReactElement } from 'react';
import { earlierVersion, type BookPlan } from '../../analysis/import-plan';
import { navigationStore } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import type { Draft } from '../../formats/draft';
import type { Book } from '../../model/book';
import { m } from '../../model/words/message';
import { bindingTargets, type BindingTarget } from '../books/owners';
import { optionsOf, Select } from '../kit/inputs';
import { bookOptions } from '../kit/record-options';
import { Segmented } from '../kit/Segmented';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';

const ACTIONS = { new: m('New book'), update: m('Update a book'), add: m('Add to a book') };

const keyOf = ({ scope, targetId }: Omit<BindingTarget, 'label'>): string => `${scope} ${targetId ?? ''}`;

interface DestinationProps {
  draft: Draft;
  book: Book;
  plan: BookPlan;
  onChange: (choices: Partial<BookPlan>) => void;
}

function BindingChoice({ draft, book, plan, onChange }: DestinationProps): ReactElement {
  const { worlds, characters } = draft;
  const chats = draft.chats.map(({ chat }) => chat);
  const arriving = bindingTargets({ worlds, characters, personas: [], chats }).filter(
    ({ targetId }) => targetId,
  );
  const stored = bindingTargets(useEditorStore(workspaceStore));
  const own = draft.bindings.filter(({ bookId }) => bookId === book.id);
  const [chosen] = plan.bindings ?? own;
  // A world needs its primary book, and one box cannot show several bindings.
  if (
    own.length > 1 ||
    own.some(({ enabled }) => !enabled) ||
    worlds.some(({ primaryBookId }) => primaryBookId === book.id)
  ) {
    const names = own.map((binding) => {
      const name = [...arriving, ...stored].find((target) => keyOf(target) === keyOf(binding))?.label ?? '';
      return binding.enabled ? name : t('{name} (off)', { name });
    });
    return <span className="soft">{t('for {names}', { names })}</span>;
  }
  const targets = [
    ...arriving.map((target) => ({ ...target, label: t('{name} (new)', { name: target.label }) })),
    ...stored,
  ];
  return (
    <>
      <span className="soft">{t('Use it with')}</span>
      <Select
        aria-label={t('Bind the book to')}
        value={chosen ? keyOf(chosen) : ''}
        options={[
          { value: '', label: t('Nothing in particular') },
          ...targets.map((target) => ({ value: keyOf(target), label: say(target.label) })),
        ]}
        onChange={(name) =>
          onChange({
            bindings: targets
              .filter((target) => keyOf(target) === name)
              .map(({ label, ...target }) => target),
          })
        }
      />
    </>
  );
}

/** Where one of a file's books goes: into a new book with a binding, or into one of the library's. */
export function Destination(props: DestinationProps): ReactElement {
  const editor = useEditor();
  const { draft, book, plan, onChange } = props;
  const books = useEditorStore(workspaceStore, (workspace) => workspace.books);
  const open = books.find(({ id }) => id === navigationStore(editor).getState().bookId);
  const actions = optionsOf(ACTIONS).filter(({ value }) => value === 'new' || books.length > 0);
  function choose(action: BookPlan['action']): void {
    // An update overwrites, so the book that merely happens to be open is not offered for one.
    const intoId = action === 'update' ? earlierVersion(book, books)?.id : (plan.intoId ?? open?.id);
    onChange({ action, intoId, choices: undefined });
  }
  const isOneOfMany = draft.books.length > 1 || book.origin !== undefined;
  return (
    <div className="row wrap import-destination">
      {isOneOfMany ? (
        <Select<BookPlan['action']>
          aria-label={t('Import as')}
          value={plan.action}
          options={[...actions, { value: 'skip', label: t('Leave out') }]}
          onChange={choose}
        />
      ) : actions.length > 1 ? (
        <Segmented label={t('Import as')} value={plan.action} options={actions} onChange={choose} />
      ) : (
        <span>{t('New book')}</span>
      )}
      {plan.action === 'new' && <BindingChoice {...props} />}
      {(plan.action === 'add' || plan.action === 'update') && (
        <Select
          aria-label={plan.action === 'add' ? t('Book to add to') : t('Book to update')}
          value={plan.intoId ?? ''}
          options={[
            ...(plan.intoId ? [] : [{ value: '', label: t('Choose a book…') }]),
            ...bookOptions(books),
          ]}
          onChange={(intoId) => onChange({ intoId, choices: undefined })}
        />
      )}
    </div>
  );
}
