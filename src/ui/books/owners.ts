import { Globe, UserRound, VenetianMask, type LucideIcon } from 'lucide-react';
import type { Id } from '../../model/ids';
import type { Binding } from '../../model/scopes';
import type { Catalog } from '../../model/tables';
import { m, type Message } from '../../model/words/message';
import { distinctOptions } from '../kit/record-options';
import { t } from '../kit/words';

/** Each is a scope that a book can be bound to. */
export const OWNER_KINDS = {
  world: { table: 'worlds', label: m('World'), icon: Globe, chatField: 'worldId' },
  character: { table: 'characters', label: m('Character'), icon: UserRound, chatField: 'characterId' },
  persona: { table: 'personas', label: m('Persona'), icon: VenetianMask, chatField: 'personaId' },
} as const satisfies Record<
  string,
  { table: keyof Catalog; label: Message; icon: LucideIcon; chatField: string }
>;

export type OwnerKind = keyof typeof OWNER_KINDS;

export interface OwnerRef {
  kind: OwnerKind;
  id: Id;
}

export function nameOf({ name }: { name: string }): string {
  return name.trim() || t('Unnamed');
}

export type BindingTarget = Pick<Binding, 'scope' | 'targetId'> & { label: string };

/** Everything that a book could be bound to. */
export function bindingTargets(
  catalog: Pick<Catalog, 'worlds' | 'characters' | 'personas' | 'chats'>,
): BindingTarget[] {
  const named = (
    scope: Binding['scope'],
    label: Message,
    records: readonly { id: Id; name: string }[],
  ): BindingTarget[] =>
    distinctOptions(records, nameOf).map(({ value, label: name }) => ({
      scope,
      targetId: value,
      label: t('{kind}: {name}', { kind: label, name }),
    }));
  return [
    { scope: 'global', label: t('Every chat (global)') },
    ...Object.entries(OWNER_KINDS).flatMap(([kind, { label, table }]) =>
      named(kind as OwnerKind, label, catalog[table]),
    ),
    ...named('chat', m('Chat'), catalog.chats),
  ];
}

/** A world's primary book stays bound to it. */
export function isPrimary(binding: Binding, worlds: Catalog['worlds']): boolean {
  return worlds.some(({ id, primaryBookId }) => id === binding.targetId && primaryBookId === binding.bookId);
}
