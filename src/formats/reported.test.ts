import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { codes, jsonOf, open, save } from './testing/round-trips';

const fixture = (path) => new Uint8Array(readFileSync(new URL(`fixtures/${path}`, import.meta.url)));

describe.each(['reported', 'warnings'])('%s', (folder) => {
  it.each(jsonOf({ bytes: fixture(`${folder}/cases.json`) }))('$file', ({ file, expect: expected }) => {
    const read = () => open(fixture(`${folder}/${file}`), file);
    if (expected.refused) return expect(read).toThrow(new RegExp(expected.message_mentions));
    const opened = read();
    if ('warning' in expected) expect(opened.warnings.length > 0).toBe(expected.warning);
    if (expected.warns) expect(codes(opened.warnings)).toContain(expected.warns);
    const entries = jsonOf(save(opened, 'lorebook_v3')).data.entries.filter(({ mode }) => mode !== 'folder');
    expect(entries).toHaveLength(expected.entries);
    expect({ ...entries }).toMatchObject(expected.entry ?? {});
  });
});
