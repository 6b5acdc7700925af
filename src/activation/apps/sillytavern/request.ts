import { PROMPT_ROLES, type PromptRole } from '../../../model/entry';
import type { ChatWindow, Context } from '../../app-rules';
import type { Cause } from '../../macros/variables';
import { numberOf, objectOf } from '../../row-values';
import type { PromptPiece, RequestMessage } from '../../turn';
import { NOTE_DEPTH } from '../../prompt-template';
import { exampleBlocks, type CardField } from './macros/card-fields';
import type { Expander } from './macros/expander';
import type { WorldEntry } from './reading';
import { settingsOf } from './settings';

/** What a scan leaves for the request to be built from. */
export interface Scanned {
  context: Context;
  /** As they were expanded before the scan. */
  fields: Readonly<Record<CardField, string>>;
  chat: ChatWindow<WorldEntry>;
  prompt: readonly PromptPiece[];
}

type Part = Pick<RequestMessage, 'content' | 'sources'>;

interface Injection extends Part {
  depth: number | undefined;
  role: PromptRole | undefined;
}

const MAX_DEPTH = 10_000;

const fieldCause = (field: string): Cause => ({ kind: 'field', field });
const fieldPart = (field: string, content = ''): Part => ({
  content,
  sources: content ? [fieldCause(field)] : [],
});
const lorePart = ({ text, entryId }: PromptPiece): Part => ({
  content: text,
  sources: [{ kind: 'entry', id: entryId }],
});

function joined(parts: readonly Part[]): Part {
  return {
    content: parts.map(({ content }) => content).join('\n'),
    sources: parts.flatMap(({ sources }) => sources),
  };
}

/** A speech begins where the speaker changes. Lines before the first join it, and with no speaker there is none. */
function speechesOf(block: string, { persona, character }: Context): { name: string; content: string }[] {
  const speakers = [
    { name: 'example_user', label: `${persona.name}:` },
    { name: 'example_assistant', label: `${character.name}:` },
  ];
  const speeches: { name: string; label: string; lines: string[] }[] = [];
  let lines: string[] = [];
  for (const line of block.replaceAll('\r', '').split('\n')) {
    const speaker = speakers.find(({ label }) => line.startsWith(label));
    if (speaker && speaker.name !== speeches.at(-1)?.name) {
      if (speeches.length > 0) lines = [];
      speeches.push({ ...speaker, lines });
    }
    lines.push(line);
  }
  return speeches.map(({ name, label, lines }) => ({
    name,
    content: lines.join('\n').replace(label, '').trim(),
  }));
}

/** Builds the parts in SillyTavern's own order, since the macros in one can change what the next one gives. */
class RequestBuilder {
  constructor(
    private readonly scanned: Scanned,
    private readonly expander: Expander,
  ) {}

  build(): RequestMessage[] {
    const { context, fields, prompt } = this.scanned;
    const { preset, persona } = context;
    const examples = this.exampleBlocks();
    const outletNames = new Set(prompt.flatMap(({ name }) => name ?? []));
    this.expander.outlets = new Map(
      Array.from(outletNames, (name) => [name, this.lore((piece) => piece.name === name).content]),
    );
    this.expandStoryString();
    const afresh = (field: 'scenario' | 'personality'): Part =>
      fieldPart(field, fields[field] && this.expander.text(`{{${field}}}`, fieldCause(field)));
    const [scenario, personality] = [afresh('scenario'), afresh('personality')];
    const presetMain = this.message(fieldPart('main', preset.main));
    const before = this.message(this.slot('before_char'));
    const after = this.message(this.slot('after_char'));
    const card = [fieldPart('description', fields.description), personality, scenario].map((part) =>
      this.message(part),
    );
    // The note is expanded here too, and the result is thrown away.
    this.message(this.note());
    const personaMessage = this.message(fieldPart('persona', persona.description));
    const main = fields.system_prompt
      ? this.message(fieldPart('system_prompt', fields.system_prompt), presetMain.content)
      : presetMain;
    const instructions = this.message(
      fieldPart('post_history_instructions', fields.post_history_instructions),
      '',
    );
    const history = this.history();
    const chatStart = this.message(fieldPart('new_chat_prompt', preset.new_chat_prompt));
    const expanded = (message: RequestMessage): RequestMessage => ({
      ...this.message(message),
      role: message.role,
    });
    const continued = this.takeContinued(history).map(expanded);
    const chat = history.reverse().map(expanded).reverse();
    const heading = this.message(fieldPart('new_example_chat_prompt', preset.new_example_chat_prompt));
    const speeches = examples.flatMap(({ content, sources }): RequestMessage[] => [
      heading,
      ...speechesOf(content, context).map((speech) => ({ role: 'system' as const, ...speech, sources })),
    ]);
    return [
      main,
      before,
      personaMessage,
      ...card,
      after,
      ...speeches,
      chatStart,
      ...chat,
      instructions,
      ...continued,
    ].filter(({ content }) => content !== '');
  }

  /** The message that is being continued leaves the chat and ends the request. The injections stay where they were. */
  private takeContinued(history: RequestMessage[]): RequestMessage[] {
    if (settingsOf(this.scanned.context).trigger !== 'continue') return [];
    const place = history.findLastIndex(({ sources }) => sources[0]?.kind === 'message');
    return place < 0 ? [] : history.splice(place, 1);
  }

  /** Expands the part once more. */
  private message({ content, sources }: Part, original?: string): RequestMessage {
    const [cause] = sources;
    return {
      role: 'system',
      content: cause ? this.expander.text(content, cause, { original }) : content,
      sources,
    };
  }

  private lore(belongs: (piece: PromptPiece) => boolean): Part {
    return joined(this.scanned.prompt.filter(belongs).map(lorePart));
  }

  private slot(name: string): Part {
    return this.lore(({ slot }) => slot === name);
  }

  /** Their entries are expanded again before the outlets are filled. */
  private exampleBlocks(): Part[] {
    const { prompt, fields } = this.scanned;
    const entries = (name: string): Part[] =>
      prompt
        .filter(({ slot }) => slot === name)
        .map((piece) => ({
          ...lorePart(piece),
          content: this.expander.text(piece.text, { kind: 'entry', id: piece.entryId }, { isField: true }),
        }));
    return [
      ...entries('before_examples'),
      fieldPart('mes_example', fields.mes_example),
      ...entries('after_examples'),
    ].flatMap(({ content, sources }) => exampleBlocks(content).map((block) => ({ content: block, sources })));
  }

  /** SillyTavern builds text completion's frame as well. Only what its macros do to the variables is left of it. */
  private expandStoryString(): void {
    const field = (name: CardField): Part => fieldPart(name, this.scanned.fields[name]);
    const card = (['description', 'personality', 'scenario'] as const).map(field);
    for (const part of [
      field('system_prompt'),
      this.slot('before_char'),
      ...card,
      this.slot('after_char'),
      field('persona'),
    ])
      this.message(part);
  }

  private note(): Part {
    const own = fieldPart('note_prompt', settingsOf(this.scanned.context).note_prompt);
    return joined([this.slot('note_top'), own, this.slot('note_bottom')]);
  }

  private injections(): Injection[] {
    const { context, fields, prompt } = this.scanned;
    const { depth, role } = objectOf(context.character.extensions?.depth_prompt);
    const slots = new Map(
      prompt.filter(({ slot }) => slot === 'depth').map((piece) => [`${piece.depth} ${piece.role}`, piece]),
    );
    return [
      { ...this.note(), depth: NOTE_DEPTH, role: 'system' },
      {
        ...fieldPart('depth_prompt', fields.depth_prompt),
        depth: numberOf(depth ?? NOTE_DEPTH),
        role: PROMPT_ROLES.find((name, number) => role === name || role === number) ?? 'system',
      },
      ...Array.from(slots.values(), (slot) => ({
        ...this.lore(
          (piece) => piece.slot === 'depth' && piece.depth === slot.depth && piece.role === slot.role,
        ),
        depth: slot.depth,
        role: slot.role,
      })),
    ];
  }

  /** The messages, oldest first, with what is injected among them. */
  private history(): RequestMessage[] {
    const { chat } = this.scanned;
    const injections = this.injections().filter(({ sources }) => sources.length > 0);
    const depths = new Set(
      injections.flatMap(({ depth = NaN }) =>
        Number.isInteger(depth) && depth >= 0 && depth <= MAX_DEPTH ? depth : [],
      ),
    );
    const newestFirst: RequestMessage[] = [];
    let age = 0;
    const addMessages = (untilAge: number): void => {
      for (; age < Math.min(untilAge, chat.length); age++) {
        const { role, content } = chat.message(age);
        const sources: Cause[] = [{ kind: 'message', index: chat.indexOf(age) }];
        newestFirst.push({
          role: role === 'user' ? 'user' : 'assistant',
          content: content.replaceAll('\r', ''),
          sources,
        });
      }
    };
    for (const depth of Array.from(depths).sort((a, b) => a - b)) {
      addMessages(depth);
      for (const role of PROMPT_ROLES) {
        const parts = injections.filter((injection) => injection.depth === depth && injection.role === role);
        const { content, sources } = this.message(
          joined(parts.map((part) => ({ ...part, content: part.content.trim() }))),
        );
        newestFirst.push({ role, content: content.trim(), sources });
      }
    }
    addMessages(Infinity);
    return newestFirst.reverse();
  }
}

/** The Chat Completion request under the default preset. Give it an expander whose changes are its own. */
export function buildRequest(scanned: Scanned, expander: Expander): RequestMessage[] {
  return new RequestBuilder(scanned, expander).build();
}
