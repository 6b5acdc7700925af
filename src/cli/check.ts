import { parseArgs } from 'node:util';
import { APPS, DEFAULT_APP } from '../activation/apps/descriptions';
import { Analyst } from '../analysis/analyst';
import { deliveryIn } from '../analysis/bench/deliveries';
import { problemCounts, type Problem } from '../analysis/problems/problem';
import { Proofreader } from '../analysis/problems/proofreader';
import { booksOf } from '../formats/card-lore';
import type { Draft } from '../formats/draft';
import { cardTextLabel } from '../model/character-fields';
import type { AppId } from '../model/chat';
import { entryTitle } from '../model/entry';
import { isChatFormat } from '../model/formats';
import { Refusal } from '../model/refusal';
import { inEnglish } from '../model/words/language';
import { allOf, firstFew, m } from '../model/words/message';
import { APP_CHOICES, appNamed } from './app-option';
import { UsageError, type Command } from './command';
import { withoutRunaways } from './pattern-deadline';
import { printable, printFault } from './print';
import { readDraft } from './read-input';

/** Ample, so that a large book is not taken for a runaway pattern and begun again. */
const MS_PER_ENTRY = 1;

/** Each book is checked on its own, under the app's default settings. */
function problemsOf({ books, bindings, characters }: Draft, app: AppId): Problem[] {
  const character = characters.length === 1 ? characters[0] : undefined;
  const entryCount = books.reduce((sum, { entries }) => sum + entries.length, 0);
  return withoutRunaways(function* (watch) {
    for (const contents of booksOf({ books, characters })) {
      const delivery = deliveryIn({ bindings }, undefined, contents.book, APPS[app]).id;
      yield new Proofreader(new Analyst(app, { contents, character, delivery }, { watch })).problems();
    }
  }, entryCount * MS_PER_ENTRY).steps.flat();
}

const MOST_NAMED = 5;

export const check: Command = {
  usage: 'lorebench check FILE [--json] [--app APP]',
  summary: m('Lists a book’s problems, and exits with 1 if one is an error. APP is {apps}.', {
    apps: APP_CHOICES,
  }),
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean', default: false }, app: { type: 'string', default: DEFAULT_APP } },
    });
    const [path, ...more] = positionals;
    if (path === undefined || more.length > 0) throw new UsageError(m('Name one file to check.'));
    const app = appNamed(values.app);

    const draft = await readDraft(path);
    if (isChatFormat(draft.format))
      throw new Refusal(m('{path}: This is a chat. Name a lorebook or a card.', { path }));
    const entries = draft.books.flatMap((contents) => contents.entries);
    const places = new Map(entries.map(({ id }, place) => [id, place]));
    const placesOf = ({ entryIds }: Problem): number[] =>
      entryIds.flatMap((id) => places.get(id) ?? []).sort((a, b) => a - b);

    function describe(problem: Problem): string[] {
      const named = placesOf(problem).flatMap((place) =>
        entries[place] ? `#${place} ${inEnglish(entryTitle(entries[place]))}` : [],
      );
      if (problem.cardText) named.push(inEnglish(cardTextLabel(problem.cardText)));

      return [
        `${problem.severity} ${problem.code}: ${inEnglish(allOf(firstFew(named, MOST_NAMED))) || 'the book'}`,
        `  ${inEnglish(problem.message)}`,
      ];
    }

    const problems = problemsOf(draft, app);
    if (values.json) {
      const printed = problems.map((problem) => {
        const { code, severity, message, fix } = problem;
        return {
          code,
          severity,
          message: inEnglish(message),
          entries: placesOf(problem),
          cardField: problem.cardText?.field,
          fix: fix && inEnglish(fix.label),
        };
      });
      console.log(JSON.stringify({ app, problems: printed }));
    }
    for (const problem of problems) {
      if (problem.severity === 'error') printFault(describe(problem), values);
      else if (!values.json) console.log(describe(problem).map(printable).join('\n'));
    }
    if (!values.json) console.log(`${inEnglish(problemCounts(problems, APPS[app].name))}.`);
    return problems.some(({ severity }) => severity === 'error') ? 1 : 0;
  },
};
