import type { ChatMessage } from '../../../model/chat';
import { POSITIONS_BY_NUMBER } from '../../../model/entry';
import type { Id } from '../../../model/ids';
import type { Context, ScanInput, ScanOutput } from '../../app-rules';
import { skippedAmong, stoppedMacros } from '../../caveats';
import type { Expansion } from '../../macros/expansion';
import { NOTE_DEPTH } from '../../prompt-template';
import { CARD_FIELDS, fieldSources, type CardField } from './macros/card-fields';
import { Expander } from './macros/expander';
import { isSettled } from './macros/syntax';
import { place } from './placement';
import { sortedByOrder } from './priority-list';
import type { WorldEntry } from './reading';
import { PLACEMENT, type RegexScripts, type ScriptRun } from './regex-scripts';
import { buildRequest } from './request';
import { Scan, type Books } from './scan';
import { extraTexts } from './scan-text';
import { settingsOf } from './settings';

const AT_DEPTH = POSITIONS_BY_NUMBER.indexOf('depth');

const placementOf = ({ role }: ChatMessage): number =>
  role === 'user' ? PLACEMENT.user : PLACEMENT.character;

/** A reply is not expanded, unless it begins the chat. */
function receiveMessages({ messages }: ScanInput<WorldEntry>, scripts: RegexScripts, run: ScriptRun): void {
  const { expander } = run;
  for (let index = messages.firstNew; index < messages.count; index++) {
    const message = messages.at(index);
    if (!message.raw) continue;
    // The user's text is expanded before it joins the chat, and a greeting afterwards.
    expander.messageCount = index;
    const text = scripts.chain('arrival', placementOf(message)).apply(message.content, run);
    messages.store(index, text);
    if (message.role !== 'user') expander.messageCount++;
    if (message.role === 'user' || index === 0)
      messages.store(index, expander.text(text, { kind: 'message', index }));
  }
  expander.messageCount = messages.count;
}

/** All are expanded, used or not. Bug: so a `setvar` in the card's greeting resets its variable on every turn. */
function expandFields(context: Context, expander: Expander): Record<CardField, string> {
  const expanded = CARD_FIELDS.map((field) => {
    const texts = fieldSources(field, context).map((source) =>
      expander.text(source, { kind: 'field', field }, { isField: true }),
    );
    return [field, texts[0] ?? ''];
  });
  return Object.fromEntries(expanded) as Record<CardField, string>;
}

function runScriptsOnMessages(
  { chat }: ScanInput<WorldEntry>,
  { scripts, context }: Books,
  run: ScriptRun,
): void {
  if (!scripts.has('prompt', PLACEMENT.user) && !scripts.has('prompt', PLACEMENT.character)) return;
  const newestDepth = settingsOf(context).trigger === 'continue' ? -1 : 0;
  for (let age = chat.length - 1; age >= 0; age--) {
    const message = chat.message(age);
    const copy = scripts.chain('prompt', placementOf(message), age + newestDepth).apply(message.content, run);
    if (copy !== message.content) chat.scanAs(age, copy);
  }
}

function runScriptsOnEntries(
  active: readonly WorldEntry[],
  expansions: Map<Id, Expansion>,
  scripts: RegexScripts,
  run: ScriptRun,
): void {
  if (!scripts.has('prompt', PLACEMENT.entry)) return;
  for (const { id, world } of sortedByOrder(active)) {
    const expansion = expansions.get(id);
    if (!expansion) continue;
    const depth = world.position === AT_DEPTH ? (world.depth ?? NOTE_DEPTH) : undefined;
    const chain = scripts.chain('prompt', PLACEMENT.entry, typeof depth === 'number' ? depth : undefined);
    expansions.set(id, { ...expansion, text: chain.apply(expansion.text, run) });
  }
}

function isNoteDue({ messages }: ScanInput<WorldEntry>, interval: number): boolean {
  if (interval <= 1) return interval === 1;
  let sent = 0;
  for (let index = 0; index < messages.count; index++) if (messages.at(index).role === 'user') sent++;
  return sent > 0 && sent % interval === 0;
}

/** All that SillyTavern does for one generation, in its order. */
export function playTurn(books: Books, input: ScanInput<WorldEntry>): ScanOutput<WorldEntry> {
  const { context, scripts } = books;
  const { messages, chat, search } = input;
  const expander = new Expander(context, books.steady, input);
  const run = { expander, watch: search.watch };
  receiveMessages(input, scripts, run);
  const fields = expandFields(context, expander);
  if (messages.count > 0)
    messages.store(0, expander.text(messages.at(0).content, { kind: 'message', index: 0 }));
  runScriptsOnMessages(input, books, run);
  const hasNote = isNoteDue(input, settingsOf(context).note_interval);
  const sent = hasNote ? context : { ...context, settings: { ...context.settings, note_prompt: '' } };
  const scan = new Scan(books, input, expander, extraTexts(sent, fields, expander));
  const { admitted, expansions, ...output } = scan.run();
  runScriptsOnEntries(admitted, expansions, scripts, run);
  const prompt = place(admitted, ({ id }) => expansions.get(id)?.text ?? '').filter(
    ({ slot }) => hasNote || (slot !== 'note_top' && slot !== 'note_bottom'),
  );
  for (const { cause, why } of expander.stopped)
    if (cause.kind === 'entry') input.trace.flag(cause, stoppedMacros(why));
  return {
    ...output,
    prompt,
    expansions,
    caveats: [
      ...expander.stopped.slice(0, 1).map(({ why }) => stoppedMacros(why)),
      ...skippedAmong(scripts.patterns, run.watch),
    ],
    request: () => buildRequest({ context: sent, fields, chat, prompt }, expander.aside()),
  };
}

/** Whether nothing outside the entries can make one turn depend on those before it. */
export function isChatSettled({ context, scripts }: Books, messages: readonly ChatMessage[]): boolean {
  const hasScripts = scripts.patterns.length > 0;
  return (
    scripts.areSettled &&
    isSettled(settingsOf(context).note_prompt) &&
    CARD_FIELDS.every((field) => fieldSources(field, context).every(isSettled)) &&
    messages.every(({ content, raw }, index) => !(index === 0 || raw || hasScripts) || isSettled(content))
  );
}
