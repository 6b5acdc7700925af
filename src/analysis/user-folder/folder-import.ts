import { linkOf } from '../../formats/card-link';
import { hasSignature } from '../../formats/containers/bytes';
import type { Draft, Notice } from '../../formats/draft';
import { fileNotice } from '../../formats/notices';
import { readChatLinks } from '../../formats/sillytavern-folder/chat-ends';
import { personaOfChat, settingsOfChat } from '../../formats/sillytavern-folder/chat-setup';
import type { FolderPersona } from '../../formats/sillytavern-folder/settings';
import {
  cardPath,
  chatPath,
  linkedWorld,
  listChats,
  originOf,
  personaPath,
  worldPath,
  type ChatName,
  type FolderPath,
} from '../../formats/sillytavern-folder/user-folder';
import { parsedObject } from '../../formats/sillytavern-folder/values';
import { addRecords, editRecords, type Step } from '../../model/change';
import type { Chat, StoredMessage } from '../../model/chat';
import { isBoundTo } from '../../model/edits/book-changes';
import type { Id, NewId } from '../../model/ids';
import { changedFields } from '../../model/record-kinds';
import { Refusal, wordsOf } from '../../model/refusal';
import type { TestedBook } from '../../model/saved-test';
import type { Character, Scope } from '../../model/scopes';
import { m, type Words } from '../../model/words/message';
import { applyChange, type Workspace } from '../../model/workspace';
import { booksOnOffer } from '../bench/cast';
import { growthSteps } from '../grown-chat';
import { importSteps } from '../import-plan';
import { adoptProfile, underProfile } from '../profiles';
import type { OpenFolder } from './open-folder';

export interface FolderHost {
  newId: NewId;
  readDraft(file: Blob, name: string): Promise<Draft>;
  /** Gives the records that will be stored their bases for merging. */
  withBases(draft: Draft): Promise<Draft>;
  /** These two are for what an earlier import stored. */
  messagesOf?(chatId: Id): Promise<readonly StoredMessage[]>;
  mergeCard?(
    id: Id,
    read: Character,
  ): Promise<{ steps: Step[]; blobs?: Map<Id, Uint8Array>; hasConflict: boolean }>;
}

interface Card {
  id: Id;
  /** Its main book, and then its extra ones. */
  bookIds: Id[];
}

const from = <R extends { origin?: string }>(records: readonly R[], path: FolderPath): R | undefined =>
  records.find(({ origin }) => origin === originOf(path));

/** SillyTavern reads only strict JSON, with no byte order mark, where we repair what we can. */
async function isReadableThere(file: Blob, { warnings }: Draft): Promise<boolean> {
  if (hasSignature(new Uint8Array(await file.slice(0, 3).arrayBuffer()), '\xef\xbb\xbf')) return false;
  return warnings.length === 0 || parsedObject(await file.text()) !== undefined;
}

/**
 * Gathers the steps that bring parts of a user folder into a library, bound as they are there. A world or a card that came
 * from it before is not brought again, so the author's edits stay. Ask for one thing at a time.
 */
export class FolderImport {
  readonly steps: Step[] = [];
  readonly blobs = new Map<Id, Uint8Array>();
  /** What could not be read, or is not as in the library. */
  readonly warnings: Notice[] = [];
  /** For each world that was asked for, its book, unless it could not be read. */
  readonly worlds = new Map<string, Id | undefined>();
  readonly cards = new Map<string, Card>();

  /** `workspace` is kept as the steps so far leave it. */
  constructor(
    private readonly open: OpenFolder,
    public workspace: Workspace,
    private readonly host: FolderHost,
  ) {}

  /** The worlds, and the cards with their books and with the chats that have a book. A damaged file is passed over. */
  async bring(worlds: Iterable<string>, stems: Iterable<string>, profileName: string): Promise<void> {
    const { folder, listing, settings } = this.open;
    for (const name of worlds) await this.world(name);
    for (const stem of stems) {
      if (!(await this.unlessDamaged(() => this.card(stem)))) continue;
      for (const chat of await listChats(folder, stem))
        if (linkedWorld((await readChatLinks(folder, chat)).world, listing))
          await this.unlessDamaged(() => this.chat(chat));
    }
    for (const persona of settings.personas) {
      const bookId = this.storedWorld(linkedWorld(persona.world, listing));
      if (bookId) this.bind(bookId, 'persona', this.persona(persona));
    }
    this.profile(profileName);
  }

  /** Makes the folder's settings the profile in use, and binds those of its global worlds that are in the library. */
  profile(name: string): void {
    const addedBookIds = this.globalWorlds().flatMap((world) => this.storedWorld(world) ?? []);
    for (const bookId of addedBookIds) this.bind(bookId, 'global');
    const profile = { ...this.open.settings.profile, id: this.host.newId(), name, addedBookIds };
    this.take(adoptProfile(this.workspace.profiles, profile));
  }

  /** A chat with all that it is played with. One that was brought before is updated in place. */
  async chat(named: ChatName): Promise<{ chat: Chat; messages: readonly StoredMessage[] }> {
    const { folder, listing, settings } = this.open;
    const { stem, name } = named;
    const [path, { app, globalVariables }] = [chatPath(named), settings.profile];
    const [read] = (await this.read(path)).draft.chats;
    if (!read) throw faultAt(path, m('This is not a chat.'));
    const links = await readChatLinks(folder, named);
    const card = await this.card(stem);
    const persona = personaOfChat(settings, listing, stem, links.personaId);
    const known = from(this.workspace.chats, path);
    const ids = { id: known?.id ?? read.chat.id, characterId: card.id, personaId: this.persona(persona) };

    const books: TestedBook[] = [];
    const use = (bookId: Id | undefined, scope: Scope, targetId?: Id): void => {
      if (bookId === undefined) return;
      this.bind(bookId, scope, targetId);
      if (!books.some((book) => book.bookId === bookId)) books.push({ bookId, scope });
    };
    const bookId = known?.bookId ?? card.bookIds[0];
    if (!known) this.take([addRecords('chats', [{ ...ids, name, origin: originOf(path) }])]);
    for (const world of this.globalWorlds()) use(await this.world(world), 'global');
    use(await this.world(linkedWorld(links.world, listing)), 'chat', ids.id);
    use(await this.world(linkedWorld(persona.world, listing)), 'persona', ids.personaId);
    for (const id of card.bookIds) use(id, 'character', card.id);

    const own: Chat = {
      ...ids,
      name: known?.name ?? name,
      bookId: bookId ?? books[0]?.bookId,
      books,
      settings: {
        ...known?.settings,
        [app]: settingsOfChat(settings, stem, persona, read.chat.settings?.[app]),
      },
      regex: { allowCard: settings.cardsWithScripts.includes(`${stem}.png`) },
    };
    const values = { ...own, ...underProfile(own, settings.profile), ...this.onlyItsBooks(own) };
    const last = read.messages.findLastIndex(({ hidden }) => !hidden);
    const messages = read.messages.map((message, index) =>
      index === last && values.variables?.global ? { ...message, globalVariables } : message,
    );
    const stored = this.workspace.chats.filter(({ id }) => id === ids.id);
    const before = this.workspace.messages[ids.id] ?? (await this.host.messagesOf?.(ids.id)) ?? [];
    this.take([editRecords('chats', stored, values), ...growthSteps(ids.id, before, messages)]);
    return { chat: { ...stored[0], ...values }, messages };
  }

  /** The app has none of the library's other books, whatever they are bound to here. */
  private onlyItsBooks(chat: Chat): Pick<Chat, 'addedBookIds' | 'leftOutBookIds'> {
    const strangers = booksOnOffer(this.workspace, chat).flatMap(({ book, brought }) => {
      const isUsed = chat.books?.some(({ bookId }) => bookId === book.id) ?? false;
      return isUsed === brought ? [] : { id: book.id, isUsed };
    });
    return {
      addedBookIds: strangers.flatMap(({ id, isUsed }) => (isUsed ? id : [])),
      leftOutBookIds: strangers.flatMap(({ id, isUsed }) => (isUsed ? [] : id)),
    };
  }

  /** Unlike a link, a global world's name must be its file's exactly. */
  private globalWorlds(): string[] {
    return this.open.settings.globalWorlds.filter((name) => this.open.listing.worlds.includes(name));
  }

  private storedWorld(name: string | undefined): Id | undefined {
    return name === undefined ? undefined : from(this.workspace.books, worldPath(name))?.id;
  }

  private async world(name: string | undefined): Promise<Id | undefined> {
    if (name === undefined) return undefined;
    if (!this.worlds.has(name))
      this.worlds.set(name, this.storedWorld(name) ?? (await this.unlessDamaged(() => this.newWorld(name))));
    return this.worlds.get(name);
  }

  private async newWorld(name: string): Promise<Id> {
    const path = worldPath(name);
    const { draft, file } = await this.read(path);
    const [contents] = draft.books;
    if (!contents || draft.characters.length > 0 || !(await isReadableThere(file, draft)))
      throw faultAt(path, m('SillyTavern cannot read this file as a world.'));
    const origin = originOf(path);
    const { digest, fileName } = contents.book.source ?? {};
    // The author may have dropped this very file here earlier.
    const twin = this.workspace.books.find(
      ({ source, ...book }) =>
        !book.origin && !source?.duplicated && source?.fileName === fileName && source?.digest === digest,
    );
    if (twin) this.take([editRecords('books', [twin], { origin })]);
    else {
      const { source, name: inPlaceOf } = contents.book;
      const named = source &&
        inPlaceOf !== name && { source: { ...source, knownAs: { title: name, inPlaceOf } } };
      const books = [{ ...contents, book: { ...contents.book, ...named, origin } }];
      this.add(await this.host.withBases({ ...draft, books, worlds: [], bindings: [] }));
    }
    return twin?.id ?? contents.book.id;
  }

  private async card(stem: string): Promise<Card> {
    const done = this.cards.get(stem);
    if (done) return done;
    const { listing, settings } = this.open;
    const path = cardPath(stem);
    const { draft } = await this.read(path);
    const [read] = draft.characters;
    if (!read) throw faultAt(path, m('This is not a card.'));
    const main = linkedWorld(read.source && linkOf(read.source.record), listing);
    const known = from(this.workspace.characters, path);
    const inApp = { fileStem: stem, tagIds: settings.tagIds.get(`${stem}.png`) ?? [] };
    if (known) {
      this.take([editRecords('characters', [known], { inApp })]);
      await this.takeEdits(known, read);
    } else {
      // The card's own book is never scanned. Beside a world it is an old copy, and without one it is kept, switched off.
      const lore = main
        ? { books: [], bindings: [] }
        : { bindings: draft.bindings.map((binding) => ({ ...binding, enabled: false })) };
      const based = await this.host.withBases({ ...draft, ...lore });
      const characters = based.characters.map((card) => ({ ...card, origin: originOf(path), inApp }));
      this.add({ ...based, characters });
    }
    const card: Card = { id: known?.id ?? read.id, bookIds: [] };
    const extras = settings.extraWorlds.get(stem)?.map((link) => linkedWorld(link, listing)) ?? [];
    for (const name of [main, ...extras]) {
      const bookId = await this.world(name);
      if (bookId === undefined) continue;
      this.bind(bookId, 'character', card.id);
      card.bookIds.push(bookId);
    }
    this.cards.set(stem, card);
    return card;
  }

  /** Merges what was edited in the app. It also rewrites a card whenever another chat is opened, which is no edit. */
  private async takeEdits(known: Character, read: Character): Promise<void> {
    const card = { ...read, pictureId: known.pictureId };
    const wasRead = known.fileBases?.some(({ digest }) => digest === read.source?.digest);
    if (wasRead || changedFields('characters', known, card).length === 0) return;
    const { steps = [], blobs = [], hasConflict } = (await this.host.mergeCard?.(known.id, card)) ?? {};
    this.take(steps);
    for (const [id, bytes] of blobs) this.blobs.set(id, bytes);
    if (hasConflict)
      this.warn(
        'card-conflict',
        m(
          '“{name}” was edited both here and in SillyTavern. Where the edits clash, those made here are kept.',
          { name: known.name },
        ),
      );
  }

  private persona({ id, name, description }: FolderPersona): Id {
    const known = from(this.workspace.personas, personaPath(id));
    const made = { id: known?.id ?? this.host.newId(), name, description, origin: originOf(personaPath(id)) };
    this.take([known ? editRecords('personas', [known], made) : addRecords('personas', [made])]);
    return made.id;
  }

  private bind(bookId: Id, scope: Scope, targetId?: Id): void {
    if (this.workspace.bindings.some((other) => other.bookId === bookId && isBoundTo(other, scope, targetId)))
      return;
    this.take([addRecords('bindings', [{ id: this.host.newId(), bookId, scope, targetId, enabled: true }])]);
  }

  private add(draft: Draft): void {
    const books = Object.fromEntries(draft.books.map(({ book }) => [book.id, { action: 'new' } as const]));
    this.take(importSteps(draft, { books }, this.workspace, this.host.newId));
    for (const [id, bytes] of draft.blobs) this.blobs.set(id, bytes);
  }

  private take(steps: readonly Step[]): void {
    this.steps.push(...steps);
    this.workspace = applyChange(this.workspace, { steps });
  }

  private async read(path: FolderPath): Promise<{ draft: Draft; file: Blob }> {
    try {
      const file = await this.open.folder.read(path);
      return { file, draft: await this.host.readDraft(file, path.at(-1) ?? '') };
    } catch (error) {
      throw faultAt(path, wordsOf(error));
    }
  }

  private async unlessDamaged<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.warn('unread-file', wordsOf(error));
      return undefined;
    }
  }

  private warn(code: string, message: Words): void {
    this.warnings.push(fileNotice(code, message));
  }
}

function faultAt(path: FolderPath, cause: Words): Refusal {
  return new Refusal(m('{path}: {cause}', { path: path.join('/'), cause }));
}
