import { APPS } from '../../activation/apps/descriptions';
import { NOTE_DEPTH, placeInChat, type Part, type PromptField } from '../../activation/prompt-template';
import { expandAngleNames, expandMacros } from '../../activation/macros/simple';
import type { PromptPiece, Turn } from '../../activation/turn';
import type { AppId, ChatMessage } from '../../model/chat';
import type { PromptRole } from '../../model/entry';
import { m, type Message, type Words } from '../../model/words/message';
import { speakersOf } from './cast';
import type { ChatTest } from './chat-test';

const FIELD_LABELS: Record<PromptField, Message> = {
  systemPrompt: m('System prompt'),
  persona: m('Persona'),
  description: m('Description'),
  personality: m('Personality'),
  scenario: m('Scenario'),
  exampleMessages: m('Example messages'),
  postHistoryInstructions: m('Post-history instructions'),
  depthPrompt: m('Character’s note'),
  authorsNote: m('Author’s Note'),
  memory: m('Memory'),
};

export interface LoreBlock {
  kind: 'lore';
  label: Words;
  role: PromptRole;
  pieces: PromptPiece[];
  /** The whole message, where the app has made more of the pieces than joining them. */
  text?: string;
}

export type PromptBlock = (
  | LoreBlock
  | { kind: 'field'; label: Words; text: string; role?: PromptRole }
  | { kind: 'message'; index: number; message: ChatMessage; speaker: string }
) & {
  /** The name that the request gives its message. */
  name?: string;
};

export interface PromptLayout {
  blocks: PromptBlock[];
  /** Lore that appears only where the user's own prompt asks for it, such as an outlet's. */
  elsewhere: LoreBlock[];
}

function loreLabel(app: AppId, { slot, name, depth, role }: PromptPiece): Words {
  let place: Words = APPS[app].slots[slot] ?? slot;
  if (name !== undefined) place = m('{place} “{name}”', { place, name });
  if (depth !== undefined) place = m('{place}, depth {depth, number}', { place, depth });
  if (role === 'user') return m('{place}, as the user', { place });
  return role === 'assistant' ? m('{place}, as the assistant', { place }) : place;
}

export function loreBlocks({ app }: ChatTest, pieces: readonly PromptPiece[]): LoreBlock[] {
  const blocks = new Map<string, LoreBlock>();
  for (const piece of pieces) {
    const { slot, name, depth, role = 'system' } = piece;
    const place = JSON.stringify([slot, name, depth, role]);
    const block = blocks.get(place) ?? { kind: 'lore', label: loreLabel(app, piece), role, pieces: [] };
    block.pieces.push(piece);
    blocks.set(place, block);
  }
  return [...blocks.values()];
}

function promptFieldText({ app, setup }: ChatTest, field: PromptField): string {
  const { character, persona, settings = {} } = setup;
  if (field === 'authorsNote' || field === 'memory') {
    const name = APPS[app].prompt.settings?.[field];
    const text = name && settings[name];
    return typeof text === 'string' ? text : '';
  }
  return (field === 'persona' ? persona?.description : character[field]) ?? '';
}

/** The turn's lore among the card's fields and the messages, in the app's usual order. */
export function layOutPrompt(
  test: ChatTest,
  turn: Pick<Turn, 'prompt' | 'messageCount'> & Partial<Turn>,
): PromptLayout {
  const { before, inChat = {}, notes = [], after } = APPS[test.app].prompt;
  const speakers = speakersOf(test.setup, []);
  const names = new Map([
    ['user', speakers.user],
    ['char', speakers.assistant],
  ]);
  const named = (text: string): string =>
    expandMacros(expandAngleNames(text, speakers.user, speakers.assistant), (macro) =>
      names.get(macro.trim().toLowerCase()),
    );
  const unplaced = new Set(
    loreBlocks(
      test,
      turn.prompt.filter(({ entryId, text }) => text !== '' || !turn.expansion?.(entryId)?.source),
    ),
  );
  const take = (slot: string): LoreBlock[] =>
    [...unplaced].filter((block) => block.pieces[0]?.slot === slot && unplaced.delete(block));
  const fill = (parts: readonly Part[]): PromptBlock[] =>
    parts.flatMap((part): PromptBlock[] => {
      if ('slot' in part) return take(part.slot);
      const written = promptFieldText(test, part.field);
      const text = (turn.fieldText?.(part.field, written) ?? named(written)).trim();
      return text ? [{ kind: 'field', label: FIELD_LABELS[part.field], text }] : [];
    });

  const messages = test.messages.slice(0, turn.messageCount).flatMap((message, index): PromptBlock | [] => {
    if (message.hidden) return [];
    const speaker = message.name ?? speakers[message.role];
    return {
      kind: 'message',
      index,
      speaker,
      message: { ...message, content: named(turn.messageText?.(index) ?? message.content) },
    };
  });
  /** What goes before each message, and at the end. */
  const gaps = Array.from({ length: messages.length + 1 }, (): PromptBlock[] => []);
  const gapAt = (place: number): PromptBlock[] =>
    gaps[Math.max(0, Math.min(messages.length, Math.floor(place) || 0))] ?? [];
  const inserts = Object.entries(inChat).flatMap(([slot, rule]) =>
    take(slot).map((block) => {
      const depth = block.pieces[0]?.depth ?? 0;
      return { blocks: [block] as PromptBlock[], place: placeInChat(rule, depth, messages.length) };
    }),
  );
  inserts.push({ blocks: fill(notes), place: messages.length - NOTE_DEPTH });
  // Depths beyond the chat's length share its first gap, and keep their order there.
  for (const { blocks, place } of inserts.sort((a, b) => a.place - b.place)) gapAt(place).push(...blocks);

  const chat = gaps.flatMap((gap, place) => gap.concat(messages[place] ?? []));
  return { blocks: fill(before).concat(chat, fill(after)), elsewhere: [...unplaced] };
}
