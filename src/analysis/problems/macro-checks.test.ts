import { expect, test } from 'vitest';
import { exportWithReport } from '../export/export-with-report';
import { analysed, bookOf } from '../testing/analysed';
import { cardPatch, withFixEdits } from './fix-edits';
import { Proofreader } from './proofreader';

const MACRO_CODES = /macro|block|condition|variable|setvar|comment|branch/;

function check(app, entries, setup = {}) {
  const analyst = analysed(
    entries.map((entry) => (typeof entry === 'string' ? { content: entry } : entry)),
    { app, ...setup },
  );
  const proofreader = new Proofreader(analyst);
  const problems = proofreader.problems().filter(({ code }) => MACRO_CODES.test(code));
  const edits = problems.flatMap(({ fix }) => fix?.edits ?? []);
  const [{ content }] = withFixEdits(analyst.contents.entries, edits);
  return { proofreader, problems, codes: problems.map(({ code }) => code), content };
}

const SETS_HP = '{{setvar::hp::1}}';

test.each([
  ['sillytavern', '{{if .hp}}Well.', 'unclosed-block', '{{if .hp}}Well.{{/if}}'],
  ['sillytavern', 'Hello, {{user}.', 'unclosed-block'],
  ['sillytavern', 'a{{else}}b', 'unclosed-block'],
  ['sillytavern', '{{if .hp > 5}}Well.{{/if}}', 'constant-condition', '{{if {{.hp > 5}}}}Well.{{/if}}'],
  [
    'sillytavern',
    '{{if !{{getvar::hp}} == 5}}a{{/if}}',
    'constant-condition',
    '{{if !{{.hp == 5}}}}a{{/if}}',
  ],
  ['sillytavern', '{{if hp}}a{{/if}}', 'constant-condition'],
  ['sillytavern', '{{getvr::hp}}', 'unknown-macro', '{{getvar::hp}}'],
  ['sillytavern', '{{setvar::hp}}', 'unknown-macro'],
  ['sillytavern', '{{#if {{? $hp>5}}}}a{{/if}}', 'foreign-macro'],
  ['sillytavern', '{{.mood}}', 'unset-variable'],
  ['risuai', '{{#if 1}}a', 'unclosed-block', '{{#if 1}}a{{/if}}'],
  ['risuai', '{{#if {{getvar::hp}}}}a{{:else}}b{{/if}}', 'unclosed-block'],
  ['risuai', '{{#each [1] n}}{{#when 1}}a{{:else}}b{{/}}{{/}}', 'unclosed-block'],
  [
    'risuai',
    '{{#if {{getvar::hp}} > 5}}a{{/}}',
    'constant-condition',
    '{{#if {{? {{getvar::hp}} > 5}}}}a{{/}}',
  ],
  ['risuai', '{{#if $hp>5}}a{{/}}', 'constant-condition', '{{#if {{? $hp>5}}}}a{{/}}'],
  [
    'risuai',
    '{{#when::{{user}}::==::Ann}}a{{/}}',
    'constant-condition',
    '{{#when::{{user}}::is::Ann}}a{{/}}',
  ],
  ['risuai', '{{? {{getvar::route}}=sea}}', 'constant-condition'],
  ['risuai', '{{if {{.hp > 5}}}}a{{/if}}', 'foreign-macro'],
  ['risuai', '{{incvar::hp}}', 'foreign-macro'],
  ['risuai', 'a{{// to do}}', 'comment-in-prompt', 'a{{comment:: to do}}'],
  ['risuai', '{{setvar::hp::3}}', 'misplaced-setvar'],
  ['agnai', 'a{{// to do}}', 'comment-in-prompt'],
  ['agnai', '<USER> rides.', 'foreign-macro'],
])('%s: %j is %s', (app, written, code, fixed = written) => {
  const { codes, content } = check(app, app === 'sillytavern' ? [written, SETS_HP] : [written]);
  expect(codes).toEqual([code]);
  expect(content).toBe(fixed);
});

test.each([
  [
    'sillytavern',
    '{{setvar::hp::1}}{{if {{.hp > 5}}}}a{{else}}b{{/if}}{{if !.hp}}{{$theme}}{{/if}}{{if persona}}c{{/if}}{{// d}}',
  ],
  ['sillytavern', '{{your mood here}} {{"a": {"b": 1}}} {{model}} {{if 0}}Draft.{{/if}}'],
  ['sillytavern', "<% setvar('a', 1) %>{{.b}} {{get_chat_variable::c}}"],
  ['sillytavern', '{{setvar::{{user}}::1}}{{.Ann}}'],
  [
    'risuai',
    '{{#if {{? {{roll::500}}<=7}} }}\na\n{{/if}}{{#when::toggle::rain}}b{{:else}}c{{/when}}{{img::d}}',
  ],
  [
    'risuai',
    '{{#pure}}{{.hp}} {{nothing}}{{/pure}} <group>a</group> {{getvar::hp}} {{? {{getvar::a}}!=null}}',
  ],
  ['novelai', '<char>Bo</char> {{a template}}'],
])('%s: %j is sound', (app, content) => {
  expect(check(app, [content]).codes).toEqual([]);
});

test('a default, a regex script or a trigger may set a variable', () => {
  const unset = (card, app = 'risuai') =>
    check(app, ['{{getvar::hp}} {{getvar::gold}}'], { character: { name: 'Bo', ...card } }).problems.map(
      ({ subject }) => subject,
    );
  expect(unset({})).toEqual(['gold', 'hp']);
  expect(unset({ defaultVariables: 'hp=10' })).toEqual(['gold']);
  expect(unset({ defaultVariables: 'hp=10' }, 'sillytavern')).toEqual(['gold', 'hp']);
  const risuScripts = [{ in: 'a', out: '{{addvar::gold::1}}' }];
  expect(unset({ risuScripts })).toEqual(['hp']);
  expect(unset({ risuScripts }, 'sillytavern')).toEqual(['gold', 'hp']);
  expect(unset({ risuScripts: [{ in: '(a)', out: '{{setvar::$1::1}}' }] })).toEqual([]);
  const triggerscript = [{ effect: [{ type: 'triggerlua', code: 'run()' }] }];
  expect(unset({ extensions: { risuai: { triggerscript } } })).toEqual([]);
});

test('a greeting that resets a variable is mended to set it once', () => {
  const character = { id: 'bo', name: 'Bo', firstMessage: `${SETS_HP}{{setvar::unused::1}}Hello.` };
  const { problems, proofreader } = check('sillytavern', ['{{.hp--}}'], { character });
  expect(problems).toMatchObject([{ code: 'misplaced-setvar', subject: 'hp' }]);
  expect(proofreader.tryFixes(problems)).toEqual({ mended: 1, raised: [] });
  expect(cardPatch(character, [problems[0].fix.cardEdit]).firstMessage).toBe(
    '{{if !{{hasvar::hp}}}}{{setvar::hp::1}}{{/if}}{{setvar::unused::1}}Hello.',
  );
});

test.each([
  ['sillytavern', '{{.hp = 9}}Hello.', ['misplaced-setvar']],
  ['sillytavern', '{{.hp ??= 9}}Hello.', []],
  ['risuai', '{{setvar::hp::9}}Hello.', ['misplaced-setvar']],
])('%s: the greeting %j raises %j', (app, firstMessage, codes) => {
  expect(check(app, ['{{getvar::hp}}'], { character: { name: 'Bo', firstMessage } }).codes).toEqual(codes);
});

test('a branch wakes entries in RisuAI, whichever way it goes', () => {
  const codes = (content) => check('risuai', [content, { keys: ['wolf'] }]).codes;
  expect(codes('Calm.{{#if 0}} A wolf.{{/if}}')).toEqual(['branch-wakes']);
  expect(codes('A wolf.{{#if 0}} The wolf bites.{{/if}}')).toEqual([]);
});

test('the export report names the entries whose macros the app will not run', async () => {
  const contents = bookOf(['{{user}}', '{{.hp}}', SETS_HP, '{{br}}'].map((content) => ({ content })));
  const named = async (format) => {
    const { report } = await exportWithReport({ contents, format, container: 'json', blobs: new Map() });
    return report
      .filter(({ code }) => code === 'macros-as-text')
      .map(({ apps, entryIds }) => [apps, entryIds]);
  };
  expect(await named('risuai')).toEqual([[['risuai'], ['1', '2']]]);
  expect(await named('sillytavern')).toEqual([[['sillytavern'], ['3']]]);
});
