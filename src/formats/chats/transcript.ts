import type { ChatMessage, MessageRole } from '../../model/chat';
import { m } from '../../model/words/message';
import { fileNotice } from '../notices';
import type { ChatFile } from './chat-file';

/** "Name: text", perhaps after a time in brackets, with the name in bold, or with a full-width colon. */
const SPOKEN_LINE =
  /^(?:\[[^\]]{1,30}\] ?)?(?:\*\*)?(\{\{\w+\}\}|[\p{L}\p{N}][\p{L}\p{M}\p{N} .'’_()・-]{0,39}?)(?:\*\*)?(?::(?:\*\*)?(?:\s|$|(?=[\p{L}"“*]))|：(?:\*\*)?)/u;
const MAX_NAME_WORDS = 4;
/** Labels of asides, of status lines and of an entry's fields. */
const NOT_A_NAME =
  /^(notes?|author['’]s note|n\.?b\.?|p\.?s\.?|ooc|edit|warning|hint|tip|example|summary|translation|status|stats|location|time|date|weather|mood|thoughts?|inventory|quest|hp|mp|xp|health|level|name|title|keys?|keywords|content|description)$/i;
/** "She said", "The sign reads": unlike "The guard", it leads into a quotation. */
const LEAD_IN = / (said|says|reads?|asks|asked|adds|added|wrote|writes|thinks|thought|follows)$/;

function isName(label: string): boolean {
  return label.split(' ').length <= MAX_NAME_WORDS && !NOT_A_NAME.test(label) && !LEAD_IN.test(label);
}

const ROLE_WORDS: [MessageRole, RegExp][] = [
  ['user', /^(user|you|me|human|\{\{user\}\})$/i],
  ['assistant', /^(assistant|ai|bot|char|\{\{char\}\})$/i],
  ['system', /^system$/i],
];

function roleNamed(speaker: string): MessageRole | undefined {
  return ROLE_WORDS.find(([, words]) => words.test(speaker))?.[0];
}

interface Speech {
  speaker: string;
  lines: string[];
}

/** Nothing, if more than a title comes before the first speaker. */
function speeches(text: string): Speech[] | undefined {
  const found: Speech[] = [];
  let titled = false;
  for (const line of text.split(/\r\n?|\n/)) {
    const [label, speaker = ''] = SPOKEN_LINE.exec(line) ?? [];
    if (label && isName(speaker.trim())) {
      found.push({ speaker: speaker.trim(), lines: [line.slice(label.length)] });
    } else if (found.length > 0) found.at(-1)?.lines.push(line);
    else if (line.trim()) {
      if (titled || line.length > 100) return undefined;
      titled = true;
    }
  }
  return found.length >= (titled ? 2 : 1) ? found : undefined;
}

/** Reads "Name: text" lines. Unless a name such as "User" says otherwise, the first speaker is the user. */
export function readTranscript(text: string): ChatFile | undefined {
  const found = speeches(text);
  if (!found) return undefined;
  const speakers = [...new Set(found.map(({ speaker }) => speaker))];
  const userIsNamed = speakers.some((speaker) => roleNamed(speaker) === 'user');
  const user = userIsNamed ? undefined : speakers.find((speaker) => !roleNamed(speaker));
  // One "Error: not found" is not a chat.
  if (found.length === 1 && !userIsNamed) return undefined;
  const messages = found.map(({ speaker, lines }): ChatMessage => {
    const role = roleNamed(speaker);
    const content = lines.join('\n').trim();
    return role
      ? { role, content }
      : { role: speaker === user ? 'user' : 'assistant', name: speaker, content };
  });
  const detail = m('A transcript does not say who the user is, so it is taken to be the first to speak.');
  const notes = user
    ? [fileNotice('user-guessed', m('“{name}” is read as the user', { name: user }), detail)]
    : [];
  return { chats: [{ messages }], warnings: [], notes };
}
