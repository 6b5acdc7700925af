// Extracts every message in src/ to the catalogue, and checks that each call gives the values that its sentence names.
// With --check it writes nothing, and fails if the catalogue is stale or a translation is missing or misshapen.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { namesIn } from './icu.mjs';
import { checkTranslations } from './translations.mjs';

const CATALOGUE = 'src/locales/en.json';
const CALLS = ['m', 't', 'rich'];

/** Why a call cannot be extracted or would fail when it is shown, if so. */
function faultIn(call) {
  const [sentence, values] = call.arguments;
  if (!sentence || !ts.isStringLiteralLike(sentence)) return 'the sentence must be written out in the call';
  if (call.expression.text !== 'm' && !ts.findAncestor(call, ts.isFunctionLike))
    return 'use m() outside a function, and say() where it is shown';
  if (values && !(ts.isObjectLiteralExpression(values) && values.properties.every(({ name }) => name)))
    return 'the values must be named in the call';
  try {
    const needed = namesIn(sentence.text);
    const given = (values?.properties.map(({ name }) => name.text) ?? []).sort().join(', ');
    return needed === given ? undefined : `the sentence needs (${needed}), and is given (${given})`;
  } catch (error) {
    return `this is not an ICU message (${error.message})`;
  }
}

function callsIn(path) {
  const calls = [];
  const visit = (node) => {
    if (ts.isCallExpression(node) && CALLS.includes(node.expression.text)) calls.push(node);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
  return calls;
}

const sources = readdirSync('src', { recursive: true })
  .map((path) => `src/${path.replaceAll('\\', '/')}`)
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.ts$|\/testing\//.test(path))
  // The command speaks only English, so what it shares with the page is listed under the page's folder.
  .sort((a, b) => a.startsWith('src/cli/') - b.startsWith('src/cli/') || (a < b ? -1 : 1));

/** Each folder's messages in the order written, so that a translator meets them in context. None is listed twice. */
const catalogue = {};
const seen = new Set();
for (const path of sources) {
  for (const call of callsIn(path)) {
    const fault = faultIn(call);
    if (fault) {
      const { line } = call.getSourceFile().getLineAndCharacterOfPosition(call.getStart());
      console.error(`${path}:${line + 1}: ${fault}`);
      process.exitCode = 1;
    } else if (!seen.has(call.arguments[0].text)) {
      seen.add(call.arguments[0].text);
      (catalogue[path.split('/').slice(1, -1).join('/')] ??= []).push(call.arguments[0].text);
    }
  }
}

const text = `${JSON.stringify(catalogue, null, 2)}\n`;
const write = !process.argv.includes('--check');
if (write) writeFileSync(CATALOGUE, text);
else if (readFileSync(CATALOGUE, 'utf8') !== text) {
  console.error(`${CATALOGUE} is stale. Run: npm run messages`);
  process.exitCode = 1;
}

const inThePage = Object.entries(catalogue).flatMap(([folder, messages]) =>
  /^cli\b/.test(folder) ? [] : messages,
);
const faults = checkTranslations(inThePage, { write });
for (const fault of faults) console.error(fault);
if (faults.length > 0 && !write) process.exitCode = 1;
