import { SearchText } from '../../activation/keys/folding';
import { DeadKey, PlainKey, type Key } from '../../activation/keys/key';
import type { KeyCondition } from '../../activation/traits';
import { splitDecorators } from '../../model/syntax/decorators';
import { inQuotes, m, sentences } from '../../model/words/message';
import { keyIdentity } from '../triggers/key-identity';
import { isKeyed } from '../triggers/trigger-graph';
import { excerpt, type EntryCheck, type Finding, type CheckedEntry, type CheckedApp } from './finding';

function isEmptyKey(key: Key): boolean {
  return key instanceof DeadKey && key.why === 'empty';
}

function hasNoText({ text }: CheckedEntry['outline']): boolean {
  return splitDecorators(text).body.trim() === '';
}

/** No keys are needed where a link, a pin or a similarity search brings the entry in. Links are judged with the book. */
export function lacksKeys({ outline }: CheckedEntry): boolean {
  const needsKeys = isKeyed(outline) && !(outline.matchMode === 'all' && outline.conditions.length > 0);
  return needsKeys && !outline.hasOtherWayIn && outline.keys.every(isEmptyKey);
}

export function keylessFinding({ entry }: CheckedEntry, { appName, quirks }: CheckedApp): Finding {
  const finding = { code: 'never-activates', severity: 'warning', subject: 'keys' } as const;
  const title = entry.title.trim();
  if (!entry.constant) {
    const isName = /^\p{L}[\p{L}\p{M}\p{N} '’-]{1,39}$/u.test(title);
    return {
      ...finding,
      message: m('It has no keys and is not always active, so no message can make it fire.'),
      fix: isName
        ? { label: m('Use the title as its key'), guess: true, edit: { op: 'set', patch: { keys: [title] } } }
        : undefined,
    };
  }
  const key = quirks.catchAllKey;
  if (key) {
    return {
      ...finding,
      message: m(
        'It has no keys, and {app} has no always-active entries. The key “{key}” does the same there.',
        { app: appName, key },
      ),
      fix: {
        label: m('Add the key “{key}”', { key }),
        guess: true,
        edit: { op: 'set', patch: { keys: [key] } },
      },
    };
  }
  return {
    ...finding,
    message: m('It has no keys, and under {app} “Keys are patterns” (use_regex) cancels “always active”.', {
      app: appName,
    }),
  };
}

/** The keys of the condition that turn the entry away whenever `key` is in the chat. */
function excluders(key: Key, { keys, logic }: KeyCondition): Key[] {
  const text = key instanceof PlainKey && new SearchText(` ${key.sought} `);
  const present = keys.filter((other) =>
    text && other instanceof PlainKey ? other.indexIn(text) >= 0 : keyIdentity(other) === keyIdentity(key),
  );
  return logic === 'not_any' || present.length === keys.length ? present : [];
}

/** Trying every key against every exclusion is not worth it beyond this. */
const MOST_PAIRS = 100_000;

function selfExclusion({ outline }: CheckedEntry): Finding[] {
  const exclusions = outline.conditions.filter(
    ({ keys, logic }) => logic.startsWith('not_') && keys.length > 0,
  );
  const keys = outline.keys.filter((key) => !(key instanceof DeadKey));
  const pairs = keys.length * exclusions.reduce((sum, condition) => sum + condition.keys.length, 0);
  if (!isKeyed(outline) || pairs === 0 || pairs > MOST_PAIRS) return [];
  const blocked = keys.flatMap((key) => {
    const by = exclusions.flatMap((condition) => excluders(key, condition));
    return by.length > 0 ? { key, by } : [];
  });
  const [first] = blocked;
  if (!first || (blocked.length < keys.length && outline.matchMode !== 'all')) return [];
  const excluded = first.by.slice(0, 3).map(({ written }) => inQuotes(excerpt(written)));
  return [
    {
      code: 'never-activates',
      severity: 'error',
      subject: 'exclusion',
      message: m(
        'Its keys exclude themselves: a message with “{key}” always has {excluded}, which must be absent.',
        { key: excerpt(first.key.written), excluded },
      ),
    },
  ];
}

export const deadEntries: EntryCheck = (read) => {
  const { bar } = read.outline;
  if (bar === undefined) return selfExclusion(read);
  return [
    {
      code: 'never-activates',
      severity: bar.onPurpose ? 'warning' : 'error',
      subject: bar.subject,
      message: sentences(m('It never reaches the prompt.'), bar.text),
      pooled: true,
    },
  ];
};

export const emptyContents: EntryCheck = ({ entry, outline }) => {
  // An empty entry still runs its Quick Reply, wakes its links, or is its group's chance of nothing.
  const isUseful = Boolean(entry.automationId) || Boolean(entry.links?.length) || entry.mode === 'child';
  const isRandomNothing =
    outline.groups.length > 0 && entry.groupWeight !== undefined && entry.groupWeight !== 100;
  if (!hasNoText(outline) || isUseful || isRandomNothing) return [];
  const isAllDecorators = entry.content.trim().startsWith('@@');
  if (entry.content.trim() !== '' && !isAllDecorators) return [];
  return [
    {
      code: 'empty-content',
      severity: 'warning',
      subject: '',
      message: isAllDecorators
        ? m('It has decorators and no other content. Write some, or switch it off.')
        : m('It has no content. Write some, or switch it off.'),
      fix: { label: m('Switch it off'), guess: true, edit: { op: 'set', patch: { enabled: false } } },
    },
  ];
};
