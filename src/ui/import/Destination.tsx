import type { ReactElement } from 'react';
import { earlierVersion, type BookPlan } from '../../analysis/import-plan';
import { navigationStore } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import type { Draft } from '../../formats/draft';
import type { Book } from '../../model/book';
import type { Catalog } from '../../model/tables';
import { listed } from '../../model/wording';
import { bindingTargets, type BindingTarget } from '../books/owners';
import { optionsOf, Select } from '../kit/inputs';
import { bookOptions } from '../kit/record-options';
import { Segmented } from '../kit/Segmented';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';

const ACTIONS = optionsOf({ new: 'New book', update: 'Update a book', add: 'Add to a book' });

/** What a new book can be bound to: the file's own worlds, characters and chats, then the library's. */
function targetsFor({ worlds, characters, chats }: Draft, catalog: Catalog): BindingTarget[] {
  const arriving = bindingTargets({ worlds, characters, personas: [], chats: chats.map(({ chat }) => chat) });
  const own = arriving.flatMap((target) =>
    target.targetId ? [{ ...target, label: `${target.label} (new)` }] : [],
  );
  return [...own, ...bindingTargets(catalog)];
}

const keyOf = ({ scope, targetId }: Omit<BindingTarget, 'label'>): string => `${scope} ${targetId ?? ''}`;

interface DestinationProps {
  draft: Draft;
  book: Book;
  plan: BookPlan;
  onChange: (choices: Partial<BookPlan>) => void;
}

function BindingChoice({ draft, book, plan, onChange }: DestinationProps): ReactElement {
  const targets = targetsFor(draft, useEditorStore(workspaceStore));
  const own = draft.bindings.filter(({ bookId }) => bookId === book.id);
  const [chosen] = plan.bindings ?? own;
  // A world needs its primary book, and one box cannot show several bindings.
  if (
    own.length > 1 ||
    own.some(({ enabled }) => !enabled) ||
    draft.worlds.some(({ primaryBookId }) => primaryBookId === book.id)
  ) {
    const labels = own.map(
      (binding) =>
        `${targets.find((target) => keyOf(target) === keyOf(binding))?.label.replace(' (new)', '')}${binding.enabled ? '' : ' (off)'}`,
    );
    return <span className="soft">for {listed(labels)}</span>;
  }
  return (
    <>
      <span className="soft">for</span>
      <Select
        aria-label={t('Bind the book to')}
        value={chosen ? keyOf(chosen) : ''}
        options={[
          { value: '', label: 'Nothing in particular' },
          ...targets.map((target) => ({ value: keyOf(target), label: target.label })),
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
  const actions = books.length > 0 ? ACTIONS : ACTIONS.slice(0, 1);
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
          options={[...actions, { value: 'skip', label: 'Leave out' }]}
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
          aria-label={plan.action === 'add' ? 'Book to add to' : 'Book to update'}
          value={plan.intoId ?? ''}
          options={[...(plan.intoId ? [] : [{ value: '', label: 'Choose a book…' }]), ...bookOptions(books)]}
          onChange={(intoId) => onChange({ intoId, choices: undefined })}
        />
      )}
    </div>
  );
}
