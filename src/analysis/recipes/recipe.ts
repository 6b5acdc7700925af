import type { AppDescription } from '../../activation/app-description';
import type { AppId, ChatMessage } from '../../model/chat';
import type { Entry } from '../../model/entry';
import type { EntryField } from '../../model/entry-fields';
import type { Id, NewId } from '../../model/ids';
import type { JsonObject } from '../../model/json';
import type { ExpectedValue } from '../../model/saved-test';
import type { Character } from '../../model/scopes';
import type { Message } from '../../model/words/message';

/** What a recipe is being added to. */
export interface Surroundings {
  entries: readonly Entry[];
  card?: Character;
  /** The greeting that the author chose, where 0 is the first message. */
  greeting?: number;
}

export interface DraftTest {
  name: Message;
  messages: ChatMessage[];
  /** For each of the recipe's entries: whether it must fire, or words that it must say. Unset asks nothing. */
  expects: (boolean | string | undefined)[];
  expectedValues?: ExpectedValue[];
  roll?: number;
  settings?: Partial<Record<AppId, JsonObject>>;
}

export interface RecipeDraft {
  entries: (Omit<Partial<Entry>, 'title'> & { title: Message })[];
  tests: DraftTest[];
  /** What to change to make it one's own. It becomes the first entry's note. */
  tuning: Message;
  /** The first entry's settings and decorators that say one thing to different apps. That an app ignores one is no problem. */
  saidTwice?: string[];
  /** What the card gains, if there is one, and how the author is told. */
  card?: { fields: Partial<Character>; says: Message };
}

/** One way to get a recipe's effect. No one way suits every app. */
export interface Way {
  serves(app: AppDescription, around: Surroundings): boolean;
  /** `apps` are those that it is for, and it serves them all. */
  draft(apps: readonly AppDescription[], around: Surroundings, newId: NewId): RecipeDraft;
}

export interface Recipe {
  id: Id;
  title: Message;
  about: Message;
  /** It is about one of the card's greetings, which the author chooses. */
  takesGreeting?: boolean;
  /** Of two that serve as many of the author's apps, the earlier is taken. */
  ways: readonly [Way, ...Way[]];
}

export const hasField = (app: AppDescription, field: EntryField): boolean => app.entryFields.includes(field);

export const obeys = (app: AppDescription, decorator: string): boolean =>
  app.decorators?.includes(decorator) ?? false;

/** An app that knows no decorator would send the line to the model. */
export const hidesDecorators = (app: AppDescription): boolean => app.decorators !== undefined;

/** The content under a decorator line, if one of the apps obeys that. */
export function decorated(apps: readonly AppDescription[], line: string, content: string): string {
  const [name = ''] = line.split(' ');
  return apps.some((app) => obeys(app, name)) ? `@@${line}\n${content}` : content;
}

/** "trust", or "trust2" if that is taken, so that a recipe can be added twice. */
export function unusedName(name: string, isTaken: (name: string) => boolean): string {
  let unused = name;
  for (let number = 2; isTaken(unused); number++) unused = `${name}${number}`;
  return unused;
}

/** The user and the character speak in turn, and the user speaks last. */
export function conversation(...texts: string[]): ChatMessage[] {
  return texts.map((content, place) => ({
    role: (texts.length - place) % 2 ? 'user' : 'assistant',
    content,
  }));
}

/** A chat of so many turns. After its opening, nothing of note is said. */
export function smallTalk(turns: number, opening = 'Hello.'): ChatMessage[] {
  return conversation(opening, ...Array.from({ length: turns - 1 }, () => ['Time passes.', 'Go on.']).flat());
}
