import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { shapeOf } from './icu.mjs';

const FOLDER = 'src/locales';

function faultIn(english, translation) {
  if (!translation) return 'has no translation';
  try {
    const [wanted, given] = [shapeOf(english), shapeOf(translation)];
    return wanted === given ? undefined : `needs (${wanted}), and its translation has (${given})`;
  } catch (error) {
    return `is not translated as an ICU message (${error.message})`;
  }
}

/**
 * Gives each language's faults. With `write`, it first brings the files into the catalogue's order, without the messages
 * that have gone, and with an empty text for each new one.
 */
export function checkTranslations(messages, { write }) {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith('.json') && name !== 'en.json');
  return names.flatMap((name) => {
    const path = `${FOLDER}/${name}`;
    const translations = new Map(Object.entries(JSON.parse(readFileSync(path, 'utf8'))));
    const current = Object.fromEntries(messages.map((english) => [english, translations.get(english) ?? '']));
    if (write) writeFileSync(path, `${JSON.stringify(current, null, 2)}\n`);
    const gone = write ? [] : [...translations.keys()].filter((english) => !Object.hasOwn(current, english));
    return [
      ...gone.map((english) => [english, 'is no longer a message']),
      ...messages.map((english) => [english, faultIn(english, current[english])]),
    ].flatMap(([english, fault]) => (fault ? `${path}: ${JSON.stringify(english)} ${fault}` : []));
  });
}
