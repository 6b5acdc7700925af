import { expect, test } from 'vitest';
import { DECORATORS } from '../../model/syntax/decorator-catalogue';
import { inEnglish } from '../../model/words/language';
import { settingsSummary } from '../app-description';
import { APPS } from './descriptions';

test.each(Object.values(APPS))('$id names only decorators and settings that exist', (app) => {
  expect((app.decorators ?? []).filter((name) => !DECORATORS.has(name))).toEqual([]);
  expect(inEnglish(settingsSummary(app, {}))).not.toContain('NaN');
  const named = [
    ...Object.values(app.prompt.settings ?? {}),
    app.greetingSetting?.name,
    app.passLimitSetting,
  ];
  expect(app.settings.map(({ name }) => name)).toEqual(expect.arrayContaining(named.filter(Boolean)));
});

test('a summary gives numbers, switches and choices, or the group that overrides them', () => {
  expect(inEnglish(settingsSummary(APPS.sillytavern, { world_info_recursive: false }))).toBe(
    'Depth 2, recursion off',
  );
  expect(inEnglish(settingsSummary(APPS.diceframe, {}))).toBe('Viewer: game master');
  expect(inEnglish(settingsSummary(APPS.risuai, { loreBookDepth: 9 }))).toBe('Depth 9');
  expect(inEnglish(settingsSummary(APPS.risuai, { loreSettings: {} }))).toBe('The character’s settings');
});
