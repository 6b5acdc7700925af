import { APPS } from '../../activation/apps/descriptions';
import { NOTE_DEPTH, placeInChat, type Part, type PromptField } from '../../activation/prompt-template';
import { expandAngleNames, expandMacros } from '../../activation/macros';
import type { PromptPiece, TurnResult } from '../../activation/turn';
import type { ChatMessage } from '../../model/chat';
import type { PromptRole } from '../../model/entry';
import { formatCount, quoted } from '../../model/wording';
import { inEnglish } from '../../model/words/language';
import { speakersOf } from './cast';
import type { ChatTest } from './chat-test';

const FIELD_LABELS: Record<PromptField, string> = {
  systemPrompt: 'System prompt',
  persona: 'Persona',
  description: 'Description',
  personality: 'Personality',
  scenario: 'Scenario',
  exampleMessages: 'Example messages',
  postHistoryInstructions: 'Post-history instructions',
  depthPrompt: 'Character’s note',
  authorsNote: 'Author’s Note',
  memory: 'Memory',
};

export interface LoreBlock {
  kind: 'lore';
  label: string;
  role: PromptRole;
  pieces: PromptPiece[];
}

export type PromptBlock =
  | LoreBlock
  | { kind: 'field'; label: string; text: string }
  | { kind: 'message'; index: number; message: ChatMessage; speaker: string };

export interface PromptLayout {
  blocks: PromptBlock[];
  /** Lore that appears only where the user's own prompt asks for it, such as an outlet's. */
  elsewhere: LoreBlock[];
}

function loreBlocks({ app }: ChatTest, pieces: readonly PromptPiece[]): LoreBlock[] {
  const blocks = new Map<string, LoreBlock>();
  for (const piece of pieces) {
    const { slot, name, depth, role = 'system' } = piece;
    const label = [
      inEnglish(APPS[app].slots[slot] ?? slot),
      name !== undefined && ` ${quoted(name)}`,
      depth !== undefined && `, depth ${formatCount(depth)}`,
      role !== 'system' && `, as the ${role}`,
    ]
      .filter(Boolean)
      .join('');
    const block = blocks.get(label) ?? { kind: 'lore', label, role, pieces: [] };
    block.pieces.push(piece);
    blocks.set(label, block);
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
export function layOutPrompt(test: ChatTest, turn: TurnResult): PromptLayout {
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
  const unplaced = new Set(loreBlocks(test, turn.prompt));
  const take = (slot: string): LoreBlock[] =>
    [...unplaced].filter((block) => block.pieces[0]?.slot === slot && unplaced.delete(block));
  const fill = (parts: readonly Part[]): PromptBlock[] =>
    parts.flatMap((part): PromptBlock[] => {
      if ('slot' in part) return take(part.slot);
      const text = named(promptFieldText(test, part.field)).trim();
      return text ? [{ kind: 'field', label: FIELD_LABELS[part.field], text }] : [];
    });

  const messages = test.messages.slice(0, turn.messageCount).flatMap((message, index): PromptBlock | [] => {
    if (message.hidden) return [];
    const speaker = message.name ?? speakers[message.role];
    return { kind: 'message', index, speaker, message: { ...message, content: named(message.content) } };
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
