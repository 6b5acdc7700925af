import { APPS } from '../../activation/apps/descriptions';
import { greetingsOf } from '../../model/character-fields';
import type { AppId } from '../../model/chat';
import type { Id } from '../../model/ids';
import type { JsonObject } from '../../model/json';
import type { Stage } from '../timeline/job';
import type { Bench } from './bench';
import { labelsOf, type ChatTest, type EntryLabel } from './chat-test';

/** The settings that tell an app which greeting is in use, if its `@@is_greeting` asks. */
export function greetingSettings(app: AppId, number: number): JsonObject {
  const { greetingSetting } = APPS[app];
  return greetingSetting ? { [greetingSetting.name]: greetingSetting.first + number } : {};
}

/** For each greeting, the entries that are active in a chat of it alone, less those that need no greeting to be. */
export function* greetingLore(bench: Bench, test: ChatTest): Stage<EntryLabel[][]> {
  function* activeAfter(content: string, number: number): Stage<Id[]> {
    const settings = { ...test.setup.settings, ...greetingSettings(test.app, number) };
    const { active } = yield* bench.replay({
      app: test.app,
      setup: { ...test.setup, settings },
      messages: [{ role: 'assistant', content }],
      messageCount: 1,
    });
    return active.map(({ id }) => id);
  }
  const greetings = greetingsOf(test.setup.character);
  const anyway = new Set(yield* activeAfter('', greetings.length));
  const woken: Id[][] = [];
  for (const [number, content] of greetings.entries())
    woken.push((yield* activeAfter(content, number)).filter((id) => !anyway.has(id)));
  const labelOf = labelsOf(test, woken.flat());
  return woken.map((ids) => ids.map(labelOf));
}
