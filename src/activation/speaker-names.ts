import { speakerOf, type ChatWindow, type Context, type ReadEntry, type Scanner } from './app-rules';
import { SearchText } from './keys/folding';
import type { PatternWatch } from './keys/key';
import type { Sighting, Verdict } from './verdict';

interface Scanned {
  chat: ChatWindow<ReadEntry>;
  scanner: Scanner<ReadEntry>;
  context: Context;
  watch: PatternWatch;
}

/** Marks the keys that only a speaker's name holds, which an author would look for in the message in vain. */
export function withSpeakerNames(verdict: Verdict, entry: ReadEntry, scanned: Scanned): Verdict {
  const { chat, scanner, context, watch } = scanned;
  function marked(sighting: Sighting): Sighting {
    const { place } = sighting;
    if (place.kind !== 'message') return sighting;
    const age = chat.ageOf(place.index);
    const message = chat.message(age);
    const key = entry.keys.concat(entry.secondaryKeys).find(({ written }) => written === sighting.key);
    const isIn = (text: string): boolean =>
      key !== undefined && key.indexIn(new SearchText(text), watch) >= 0;
    const inName =
      isIn(speakerOf(message, context)) &&
      !isIn(scanner.messageText({ ...message, name: '' }, chat.length - 1 - age));
    return inName ? { ...sighting, place: { ...place, inName } } : sighting;
  }
  const named = verdict.found ? { ...verdict, found: marked(verdict.found) } : verdict;
  // Of a list, only the first key that is present is given its place in a reason.
  const [first, ...rest] = 'tally' in named ? named.tally.present : [];
  return 'tally' in named && first
    ? { ...named, tally: { ...named.tally, present: [marked(first), ...rest] } }
    : named;
}
