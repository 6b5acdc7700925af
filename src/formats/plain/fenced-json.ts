import { isJsonObject, type Json } from '../../model/json';
import { cardFormatOf } from '../adapters/card-body';
import { detectLayout } from '../adapters/layouts';
import { looksLikeJson, parseJson, type ParsedJson } from '../containers/json-text';
import { Refusal } from '../../model/refusal';
import { OWN_KEYS_LINE } from './field-lines';

const FENCE = /^ {0,3}(`{3,}|~{3,})[ \t]*(\w*)[^\n`]*\n([^]*?)(?:^ {0,3}\1[ \t]*$|(?![^]))/gm;
/** Notes may quote some JSON. A chatbot says little around its answer. */
const MOST_CHATTER = 600;

/** The lore in a chatbot's answer: one fence with a whole file, or several with an entry or a list each. */
export function fencedJson(text: string): (ParsedJson & { unplaced: string[] }) | undefined {
  const bodies: string[] = [];
  const around = text.replace(FENCE, (whole, _fence, language: string, body: string) => {
    if (!/^(?:json[c5]?|)$/i.test(language) || !looksLikeJson(body)) return whole;
    bodies.push(body);
    return '';
  });
  const isNotes = around.split('\n').some((line) => OWN_KEYS_LINE.test(line));
  if (bodies.length === 0 || isNotes || around.length > MOST_CHATTER + bodies.join('').length)
    return undefined;
  let parts: ParsedJson[];
  try {
    parts = bodies.map((body) => parseJson(body));
  } catch (error) {
    // Under headings, it is an example in somebody's notes.
    if (error instanceof Refusal && /^#+ /m.test(around)) return undefined;
    throw error;
  }
  const values = parts.map(({ value }) => value);
  const rowsOf = (file: Json): Json[] => {
    const rows = isJsonObject(file) ? file.entries : file;
    return Array.isArray(rows) ? rows : [file];
  };
  const value = [values.length === 1 ? values[0] : undefined, values.flatMap(rowsOf)].find(
    (file) => file && (cardFormatOf(file) ?? detectLayout(file)),
  );
  if (!value) return undefined;
  return {
    value,
    warnings: parts.flatMap(({ warnings }) => warnings),
    unplaced: [around.replace(/\n{3,}/g, '\n\n').trim()].filter(Boolean),
  };
}
