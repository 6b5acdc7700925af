import type { ChatMessage, MessageRole } from '../../model/chat';
import { quoted } from '../../model/wording';
import { fileNotice } from '../notices';
import type { ChatFile } from './chat-file';

/** "Name: text", perhaps after a time in brackets, with the name in bold, or with a full-width colon. */
const SPOKEN_LINE =
  /^(?:\[[^\]]{1,30}\] ?)?(?:\*\*)?(\{\{\w+\}\}|[\p{L}\p{N}][\p{L}\p{M}\p{N} .'’_()・-]{0,39}?)(?:\*\*)?(?::(?:\*\*)?(?:\s|$|(?=[\p{L}"“*]))|：(?:\*\*)?)/u;
const MAX_NAME_WORDS = 4;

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
    if (label && speaker.split(' ').length <= MAX_NAME_WORDS) {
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
  const detail = 'A transcript does not say who the user is, so it is taken to be the first to speak.';
  const notes = user ? [fileNotice('user-guessed', `${quoted(user)} is read as the user`, detail)] : [];
  return { chats: [{ messages }], warnings: [], notes };
}
