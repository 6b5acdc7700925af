import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { commit, commitEdit } from '../../editor/commit';
import { standInOf, withoutStandIn } from '../../editor/stand-in-book';
import { workspaceStore } from '../../editor/workspace';
import { makeChange, removeRecords } from '../../model/change';
import { isBoundTo } from '../../model/edits/book-changes';
import type { Id } from '../../model/ids';
import type { Binding } from '../../model/scopes';
import { m } from '../../model/words/message';
import { Button, IconButton } from '../kit/Button';
import { Chip } from '../kit/Chip';
import { Select, Switch } from '../kit/inputs';
import { bookOptions } from '../kit/record-options';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { bindingStep } from './book-actions';
import { bindingTargets, isPrimary, type OwnerRef } from './owners';

/** One possible binding, named by whichever of its two ends is not the one being looked at. */
type Pairing = Pick<Binding, 'bookId' | 'scope' | 'targetId'> & { label: string };

function BindingRow({ binding, label }: { binding: Binding; label: string }): ReactElement {
  const editor = useEditor();
  const worlds = useEditorStore(workspaceStore, (workspace) => workspace.worlds);
  const world = worlds.find(({ id }) => id === binding.targetId);
  const primary = isPrimary(binding, worlds);
  return (
    <li className="row binding">
      <Switch
        aria-label={t('{name} is on', { name: label })}
        checked={binding.enabled}
        onChange={(enabled) =>
          commitEdit(
            editor,
            enabled ? m('Switch a binding on') : m('Switch a binding off'),
            'bindings',
            binding,
            { enabled },
          )
        }
      />
      <span className="grow truncate">{label}</span>
      {primary && <Chip>{t('Primary book')}</Chip>}
      {world && !primary && (
        <Button
          look="link"
          onPress={() =>
            commitEdit(editor, m('Change the primary book'), 'worlds', world, {
              primaryBookId: binding.bookId,
            })
          }
        >
          {t('Make primary')}
        </Button>
      )}
      {!primary && !standInOf({ bindings: [binding] }) && (
        <IconButton
          icon={X}
          label={t('Unbind {name}', { name: label })}
          onPress={() =>
            commit(editor, makeChange(m('Unbind a book'), [removeRecords('bindings', [binding])]))
          }
        />
      )}
    </li>
  );
}

function Bindings({
  pairings,
  label,
  placeholder,
}: {
  pairings: readonly Pairing[];
  /** These two are for the box that adds one. */
  label: string;
  placeholder: string;
}): ReactElement {
  const editor = useEditor();
  const bindings = useEditorStore(workspaceStore, (workspace) => workspace.bindings);
  const rows = pairings.map((pairing) => ({
    pairing,
    binding: bindings.find(
      (other) => other.bookId === pairing.bookId && isBoundTo(other, pairing.scope, pairing.targetId),
    ),
  }));
  const free = rows.filter(({ binding }) => !binding).map(({ pairing }) => pairing);
  function bind(index: string): void {
    const pairing = free[Number(index)];
    if (pairing) commit(editor, makeChange(m('Bind a book'), [bindingStep(pairing.bookId, pairing)]));
  }
  return (
    <div className="bindings field">
      <ul aria-label={t('Bindings')}>
        {rows.map(
          ({ binding, pairing }) =>
            binding && <BindingRow key={binding.id} binding={binding} label={pairing.label} />,
        )}
      </ul>
      {free.length > 0 && (
        <Select
          aria-label={label}
          value="none"
          options={[
            { value: 'none', label: placeholder },
            ...free.map((pairing, index) => ({ value: String(index), label: pairing.label })),
          ]}
          onChange={bind}
        />
      )}
    </div>
  );
}

export function BindingsOfBook({ bookId }: { bookId: Id }): ReactElement {
  const pairings = bindingTargets(useEditorStore(workspaceStore)).map((target) => ({ ...target, bookId }));
  return <Bindings pairings={pairings} label={t('Bind to')} placeholder={t('Bind to…')} />;
}

export function BindingsOfOwner({ owner }: { owner: OwnerRef }): ReactElement {
  const { books } = withoutStandIn(useEditorStore(workspaceStore));
  const pairings = bookOptions(books).map(({ value, label }) => ({
    bookId: value,
    scope: owner.kind,
    targetId: owner.id,
    label,
  }));
  return <Bindings pairings={pairings} label={t('Bind a book')} placeholder={t('Bind a book…')} />;
}
