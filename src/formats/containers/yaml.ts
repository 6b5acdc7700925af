// Load this on demand: its library is large.
import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, stringify, type Node } from 'yaml';
import { isJsonObject, type Json } from '../../model/json';
import { Refusal } from '../../model/refusal';
import { m, type Words } from '../../model/words/message';
import { MAX_NESTING, MAX_YAML_BYTES, megabytes } from '../limits';

/** What a value counts for besides its text, so that aliases of empty values are limited too. */
const BYTES_PER_VALUE = 8;

interface Measured {
  value: Json;
  /** With every alias written out. */
  size: number;
  levels: number;
}

export function refuseLargeYaml(size: number): void {
  if (size <= MAX_YAML_BYTES) return;
  throw new Refusal(
    m('The YAML, with its aliases written out, is larger than the limit of {limit}.', {
      limit: megabytes(MAX_YAML_BYTES),
    }),
  );
}

function refuseNesting(): never {
  throw new Refusal(
    m('The YAML is nested deeper than the limit of {limit, number} levels.', { limit: MAX_NESTING }),
  );
}

/** A number that JSON cannot hold stays as it was spelt. */
function scalarOf(value: unknown, spelt = ''): Json {
  if (typeof value === 'number') return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : spelt;
  return typeof value === 'string' || typeof value === 'boolean' || value === null ? value : spelt;
}

/**
 * The library's own limit counts aliases, which refuses a book whose hundred entries share their settings, and lets
 * merges through uncounted. So its tree is read here, once, and measured on the way.
 */
export function parseYaml(text: string): Json {
  refuseLargeYaml(text.length);
  const lineCounter = new LineCounter();
  function refuse(offset: number | undefined, cause: Words): never {
    const { line } = lineCounter.linePos(offset ?? 0);
    throw new Refusal(m('The YAML is damaged at line {line, number}: {cause}.', { line, cause }));
  }
  const { contents, errors } = parseDocument(text.replace(/\r(?!\n)/g, '\n'), {
    lineCounter,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const [error] = errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') refuseNesting();
  if (error)
    refuse(error.pos[0], error.code === 'MULTIPLE_DOCS' ? m('a second document begins') : error.message);

  const anchors = new Map<string, Measured>();
  function collection(parts: readonly Measured[], value: () => Json): Measured {
    const size = parts.reduce((sum, part) => sum + part.size, BYTES_PER_VALUE);
    const levels = 1 + parts.reduce((most, part) => Math.max(most, part.levels), 0);
    refuseLargeYaml(size);
    if (levels > MAX_NESTING) refuseNesting();
    return { value: value(), size, levels };
  }
  let merged = 0;
  function measure(node: unknown, depth: number): Measured {
    if (depth > MAX_NESTING) refuseNesting();
    if (isAlias(node))
      return (
        anchors.get(node.source) ??
        refuse(node.range?.[0], m('no anchor “{name}” comes before its alias', { name: node.source }))
      );
    let found: Measured = { value: null, size: BYTES_PER_VALUE, levels: 0 };
    if (isScalar(node)) {
      const value = scalarOf(node.value, node.source);
      found = { value, size: BYTES_PER_VALUE + (typeof value === 'string' ? value.length : 0), levels: 0 };
    } else if (isSeq(node)) {
      const items = node.items.map((item) => measure(item, depth + 1));
      found = collection(items, () => items.map(({ value }) => value));
    } else if (isMap(node)) {
      const pairs = node.items.map(
        ({ key, value }) => [measure(key, depth + 1), measure(value, depth + 1)] as const,
      );
      found = collection(pairs.flat(), () => {
        const members = new Map<string, Json | undefined>();
        const own = new Set<string>();
        pairs.forEach(([key, { value, size }], place) => {
          const name = typeof key.value === 'string' ? key.value : JSON.stringify(key.value);
          const offset = (node.items[place]?.key as Node | null)?.range?.[0];
          if (name !== '<<') {
            if (own.has(name)) refuse(offset, m('“{name}” is given twice', { name }));
            own.add(name);
            return members.set(name, value);
          }
          refuseLargeYaml((merged += size));
          for (const from of [value].flat()) {
            if (!isJsonObject(from)) refuse(offset, m('what is merged there has no fields'));
            for (const [shared, json] of Object.entries(from))
              if (!members.has(shared)) members.set(shared, json);
          }
        });
        return Object.fromEntries(members);
      });
    }
    const anchor = (node as Node | null)?.anchor;
    if (anchor) anchors.set(anchor, found);
    return found;
  }
  return measure(contents, 0).value;
}

export function yamlText(value: Json): string {
  return stringify(value, { aliasDuplicateObjects: false, lineWidth: 0 });
}
