import { expect, test } from 'vitest';
import { decoratorLines } from '../model/syntax/decorators';
import { english } from '../model/testing/english';
import { decoratorNote } from './syntax-notes';

const noteOn = (content, app, converted = false) =>
  english(decoratorNote(decoratorLines(content)[0], { app, becomesSetting: () => converted }));

test('a decorator stands by what the chosen app will do with it', () => {
  expect(noteOn('@@depth 2', 'risuai')).toMatchObject({
    standing: 'obeyed',
    apps: 'Obeyed by RisuAI and the card rules.',
  });
  expect(noteOn('@@depth 2', 'agnai')).toMatchObject({
    standing: 'ignored',
    apps: expect.stringMatching(/Ignored by Agnai/),
  });
  expect(noteOn('@@depth 2', 'sillytavern', true).apps).toMatch(/the export writes it as a setting/);
  expect(noteOn('@@depth x', 'risuai').standing).toBe('faulty');
  expect(noteOn('Text\n@@depth 2', 'risuai').standing).toBe('faulty');
});
