import { expect, test } from 'vitest';
import { rewriteMacros } from './rewrite';

const rewritten = (content, app) => rewriteMacros({ id: 'a', content }, app);

test.each([
  [
    '{{if {{.hp > 5}}}}Well.{{else}}Hurt.{{/if}}',
    '{{#when {{? {{getvar::hp}}>5}}}}Well.{{:else}}Hurt.{{/when}}',
  ],
  [
    '{{if !{{$route == sea}}}}\n  One\n    two\n{{/if}}',
    '{{#when {{not::{{equal::{{getglobalvar::route}}::sea}}}}}}\nOne\n  two\n{{/when}}',
  ],
  [
    '@@depth 2\n{{.hp}} {{roll 2d6+1}} {{random:a, b}}{{// note}}',
    '@@depth 2\n{{getvar::hp}} {{? {{roll::2d6}}+1}} {{random::a::b}}{{comment::note}}',
  ],
  ['a\n{{trim}}\nb{{noop}} {{weekday}} {{place}}', 'ab{{blank}} {{date::dddd}} {{place}}'],
  [
    '{{if .met}}Again.{{/if}}',
    '{{#when {{not::{{contains::||0|false|off|null|::|{{lower::{{getvar::met}}}}|}}}}}}Again.{{/when}}',
  ],
])('%j is rewritten for RisuAI', (content, after) => {
  expect(rewritten(content, 'risuai')?.after).toBe(after);
});

test.each([
  ['{{#if {{? $hp<5}}}}\n  Hurt.\n{{/if}}', '{{if {{.hp < 5}}}}\nHurt.\n{{/if}}'],
  [
    'A{{#when::route::vis::sea}} wet{{:else}} dry{{/when}}.',
    'A{{#if {{.route == sea}}}} wet{{else}} dry{{/if}}.',
  ],
  ['{{#when::not::toggle::rain}}Dry.{{/}}', '{{if !{{$toggle_rain == 1}}}}Dry.{{/if}}'],
  [
    '{{#when::var::met}}Again.{{/}}',
    '{{if {{if {{.met == 1}}}}true{{else}}{{.met == true}}{{/if}}}}Again.{{/if}}',
  ],
  ['{{bot}}{{br}}{{randint::3::8}}', '{{char}}{{newline}}{{roll::1d6+2}}'],
])('%j is rewritten for SillyTavern', (content, after) => {
  expect(rewritten(content, 'sillytavern')?.after).toBe(after);
});

test('a rare event is tried on each side of its chance', () => {
  const { after, agreed, trialCount, needsVariables } = rewritten(
    '{{#if {{? {{roll::500}}<=7}} }}Storm.{{/if}}',
    'sillytavern',
  );
  expect(after).toBe('{{if {{.lastRoll = {{roll::500}}}}{{.lastRoll <= 7}}}}Storm.{{/if}}');
  expect(agreed.map(({ text }) => text)).toEqual(['Storm.', '']);
  expect(trialCount).toBeGreaterThan(6);
  expect(needsVariables).toBe(false);
});

test('says when the apps agree only once a variable is set', () => {
  expect(rewritten('HP {{.hp}}', 'risuai').needsVariables).toBe(true);
  expect(rewritten('{{if {{.hp < 5}}}}Hurt.{{/if}}', 'risuai').needsVariables).toBe(false);
});

test.each([
  ['{{.hp++}}', 'risuai'],
  ['{{if {{.hp > 900}}}}{{setvar::a::1}}{{/if}}', 'risuai'],
  // Each app has these two, and they give different texts.
  ['{{.hp}} {{reverse::ab}}', 'risuai'],
  ['{{br}}{{date}}', 'sillytavern'],
  ['{{#each [1,2] as n}}{{slot::n}}{{/each}}', 'sillytavern'],
  ['{{br}}{{setvar::a::1}}', 'sillytavern'],
  ['{{user}} needs no rewriting.', 'risuai'],
  ['{{.hp}}', 'agnai'],
])('%j is not rewritten for %s', (content, app) => {
  expect(rewritten(content, app)).toBeUndefined();
});
