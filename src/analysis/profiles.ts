import { APPS, DEFAULT_APP } from '../activation/apps/descriptions';
import { addRecords, editRecords, type Step } from '../model/change';
import type { AppId, Chat } from '../model/chat';
import { sameJson, type JsonObject } from '../model/json';
import type { Profile } from '../model/profile';
import type { Catalog } from '../model/tables';

type ProfileValues = Omit<Profile, 'id' | 'name'>;

export function profileInUse(profiles: readonly Profile[], app: AppId | undefined): Profile | undefined {
  return profiles.findLast((profile) => profile.inUse && (app === undefined || profile.app === app));
}

/** Those that belong to one story, such as its Author's Note, or else the others that differ from their defaults. */
function partOf(app: AppId, given: JsonObject = {}, part: 'story' | 'app'): JsonObject {
  const kept = APPS[app].settings.filter(({ name, ofChat, default: usual }) =>
    part === 'story' ? ofChat : !ofChat && given[name] !== usual,
  );
  return Object.fromEntries(
    kept.flatMap(({ name }) => (given[name] === undefined ? [] : [[name, given[name]]])),
  );
}

const unlessEmpty = <T extends object>(value: T | undefined): T | undefined =>
  value && Object.values(value).some((member) => member !== undefined) ? value : undefined;

/** The values with which a chat is tested as the profile says. What belongs to its story stays. */
export function underProfile(chat: Chat, profile: ProfileValues | undefined): Partial<Chat> {
  if (!profile) return {};
  const { app, tokenizer, deliveries, globalScripts, globalVariables, addedBookIds = [] } = profile;
  const story = { ...partOf(app, profile.settings, 'story'), ...partOf(app, chat.settings?.[app], 'story') };
  return {
    app,
    tokenizer,
    settings: { ...chat.settings, [app]: { ...partOf(app, profile.settings, 'app'), ...story } },
    deliveries: unlessEmpty({ ...chat.deliveries, [app]: deliveries?.[app] }),
    regex: unlessEmpty({ ...chat.regex, global: unlessEmpty(globalScripts) }),
    variables: unlessEmpty({ ...chat.variables, global: unlessEmpty(globalVariables) }),
    addedBookIds: unlessEmpty([...new Set([...(chat.addedBookIds ?? []), ...addedBookIds])]),
  };
}

/** A new or imported chat, under the profile that is in use for its app. */
export function withProfileInUse({ profiles }: Pick<Catalog, 'profiles'>, chat: Chat): Chat {
  return { ...chat, ...underProfile(chat, profileInUse(profiles, chat.app)) };
}

/** How a chat is tested, as a profile. */
export function profileOfChat(chat: Chat): ProfileValues {
  const { app = DEFAULT_APP, tokenizer, deliveries, addedBookIds } = chat;
  return {
    app,
    tokenizer,
    deliveries,
    addedBookIds,
    settings: partOf(app, chat.settings?.[app], 'app'),
    globalScripts: chat.regex?.global,
    globalVariables: chat.variables?.global,
  };
}

/** Whether taking the profile would change nothing but the chat's books. */
export function followsProfile(chat: Chat, profile: ProfileValues): boolean {
  const gist = ({ app, settings, tokenizer, globalScripts, globalVariables }: ProfileValues): unknown[] => [
    app,
    partOf(app, settings, 'app'),
    tokenizer ?? 'estimate',
    globalScripts ?? [],
    globalVariables ?? {},
  ];
  return sameJson(gist(profileOfChat(chat)), gist(profile));
}

/** Makes this the profile that its app's new chats use. One with the same id or origin is updated, and keeps its name. */
export function adoptProfile(profiles: readonly Profile[], profile: Profile): Step[] {
  const { id, name: _, ...values } = profile;
  const known = profiles.find(
    (other) => other.id === id || (other.origin && other.origin === profile.origin),
  );
  const rivals = profiles.filter((other) => other !== known && other.app === profile.app);
  return [
    editRecords('profiles', rivals, { inUse: undefined }),
    known
      ? editRecords('profiles', [known], { ...values, inUse: true })
      : addRecords('profiles', [{ ...profile, inUse: true }]),
  ];
}
