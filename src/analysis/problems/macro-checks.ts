import { APPS } from '../../activation/apps/descriptions';
import { syntaxOf } from '../../activation/apps/syntaxes';
import { notSimulatedIn } from '../../activation/not-simulated';
import { meantName } from '../../activation/scenario/misspelling';
import type { Entry } from '../../model/entry';
import type { Macro } from '../../model/syntax/macro-tree';
import { m, type Message } from '../../model/words/message';
import {
  foreignMacros,
  hasMacro,
  isIdleSetter,
  macrosOf,
  openingTag,
  type ForeignMacro,
} from '../macros/unrun-macros';
import { excerpt, type CheckedApp, type Finding } from './finding';

/** A text with more macros than these is checked only that far. */
const MOST_MACROS = 2000;

function replacing(label: Message, text: string, other: string, guess = false): Finding['fix'] {
  return { label, guess, edit: { op: 'replace-text', text, with: other } };
}

function rewriting(label: Message, content: string, other: string): Finding['fix'] {
  return { label, guess: true, edit: { op: 'replace-content', content, with: other } };
}

function faultyMacro(
  content: string,
  macro: Macro,
  { app, appName, quirks }: CheckedApp,
): Finding | undefined {
  const tag = excerpt(openingTag(content, macro));
  const unclosed = { code: 'unclosed-block', severity: 'error', subject: tag } as const;
  switch (macro.fault) {
    case 'unclosed-block': {
      const closer = `{{/${macro.name.replace('#', '')}}}`;
      return {
        ...unclosed,
        message: m('“{tag}” is never closed, so its text always reaches the model. End it with {closer}.', {
          tag,
          closer,
        }),
        fix: rewriting(
          m('Close it at the end'),
          content,
          content + (content.includes('\n') ? '\n' : '') + closer,
        ),
      };
    }
    case 'unclosed-tag': {
      const [start = '', name = ''] =
        /^\{\{(#?\w+)[^{\n]*/.exec(content.slice(macro.from, macro.from + 40)) ?? [];
      if (!hasMacro(app, name.toLowerCase())) return undefined;
      return {
        ...unclosed,
        subject: start,
        message: m('The macro at “{start}” has no closing braces.', { start }),
      };
    }
    case 'stray-close':
      return {
        ...unclosed,
        message: m('“{tag}” closes no block, so it reaches the model as text.', { tag }),
      };
    case 'stray-else':
      return {
        ...unclosed,
        message: quirks.fragileElse
          ? m('“{tag}” works only in a #when, and on a line of its own if that has several lines.', { tag })
          : m('“{tag}” is in no condition, so the text on both sides of it is sent.', { tag }),
      };
    case 'argument-count':
      return {
        code: 'unknown-macro',
        severity: 'error',
        subject: tag,
        message: m(
          '“{tag}” has too many or too few arguments, so {app} leaves it as text. It is written like “{example}”.',
          {
            tag,
            app: appName,
            example: syntaxOf(app).macros.get(macro.name)?.example ?? '',
          },
        ),
      };
    case undefined:
      return undefined;
  }
}

/** Double braces round a phrase, or round JSON, are a blank for the model to fill in. */
function unknownMacro(content: string, macro: Macro, { app, appName }: CheckedApp): Finding | undefined {
  const [start, name] = /^\{\{(#?[a-z][\w-]*)(?=:|\}\}|(?<=#\w+) )/i.exec(openingTag(content, macro)) ?? [];
  const { macros } = syntaxOf(app);
  if (!start || !name || macros.size === 0 || hasMacro(app, macro.name)) return undefined;
  const meant =
    name.length > 3
      ? meantName(
          name,
          [...macros.keys()].filter(({ length }) => length > 3),
        )
      : undefined;
  const end = content.charAt(macro.from + start.length);
  return {
    code: 'unknown-macro',
    severity: 'warning',
    subject: name,
    pooled: true,
    message: m('{app} has no macro “{name}”, so it reaches the model as text.', { app: appName, name }),
    fix:
      meant === undefined
        ? undefined
        : replacing(m('Change it to “{name}”', { name: meant }), start + end, `{{${meant}${end}`, true),
  };
}

function commentInPrompt(content: string, macro: Macro, { app, appName }: CheckedApp): Finding {
  const isOneTag = macro.body === undefined && !content.includes('{{///}}');
  return {
    code: 'comment-in-prompt',
    severity: 'warning',
    subject: '',
    pooled: true,
    message: m('{app} sends comments such as “{tag}” to the model.', {
      app: appName,
      tag: excerpt(openingTag(content, macro)),
    }),
    fix:
      syntaxOf(app).macros.get('comment') && isOneTag
        ? replacing(m('Write them as {macro}', { macro: '{{comment::…}}' }), '{{//', '{{comment::')
        : undefined,
  };
}

/** It has no fix, because a rewriting is tried in both apps, which is too slow for a check. */
function foreignMacro(content: string, { macro, home }: ForeignMacro, { appName }: CheckedApp): Finding {
  return {
    code: 'foreign-macro',
    severity: 'warning',
    subject: home,
    pooled: true,
    message: m('{app} does not run macros such as “{tag}”, which work in {home}.', {
      app: appName,
      tag: excerpt(openingTag(content, macro)),
      home: APPS[home].nameInSentence ?? APPS[home].name,
    }),
  };
}

/** Bug: where RisuAI holds a body back, an else takes a closing tag of its own. */
function heldElse(content: string, macro: Macro): Finding | undefined {
  const { name, body, fault } = macro;
  const text = body && !fault ? content.slice(body.from, body.to) : '';
  if (!/^#(?:if|each)/.test(name) || !text.includes('{{:else}}')) return undefined;
  const tag = excerpt(openingTag(content, macro));
  const elseTag = '{{:else}}';
  return {
    code: 'unclosed-block',
    severity: 'error',
    subject: '{{:else}}',
    message:
      name === '#each'
        ? m(
            'Inside “{tag}”, {elseTag} uses up a closing tag, so the block never ends and is sent as written.',
            { tag, elseTag },
          )
        : m(
            'While “{tag}” is false, the {elseTag} inside it uses up a closing tag, so the block never ends and is sent as written. Use #when.',
            { tag, elseTag },
          ),
  };
}

function idleSetter(content: string, macro: Macro): Finding {
  return {
    code: 'misplaced-setvar',
    severity: 'warning',
    subject: '',
    message: m(
      'RisuAI never runs “{tag}” in an entry, and sends it to the model as text. It runs only in a message.',
      {
        tag: excerpt(openingTag(content, macro)),
      },
    ),
  };
}

/** A condition that the app does not read as it is written. */
function constantCondition(content: string, macro: Macro, { quirks }: CheckedApp): Finding | undefined {
  const written = openingTag(content, macro);
  const tag = excerpt(written);
  const trap = quirks.conditionTrap?.(macro, content, tag);
  if (!trap) return undefined;
  const finding = {
    code: 'constant-condition',
    severity: 'error',
    subject: tag,
    message: trap.message,
  } as const;
  if (!trap.mended) return finding;
  const [part, text] = trap.mended;
  const mended = content.slice(macro.from, part.from) + text + content.slice(part.to, macro.open.to);
  const label = m('Write {tag}', { tag: excerpt(mended) });
  return { ...finding, fix: { label, edit: { op: 'replace-text', text: written, with: mended } } };
}

export function macroTraps({ entry }: { entry: Entry }, target: CheckedApp): Finding[] {
  const { content } = entry;
  const { app } = target;
  const foreign = foreignMacros(content, app);
  const comment = foreign.find(({ macro }) => macro.name === '//');
  const other = foreign.find(({ macro }) => macro.name !== '//');
  const findings = [
    comment && commentInPrompt(content, comment.macro, target),
    other && foreignMacro(content, other, target),
  ];
  // Text in another app's syntax would look faulty in every way.
  for (const macro of other ? [] : macrosOf(content, app).slice(0, MOST_MACROS)) {
    if (target.quirks.fragileElse) findings.push(heldElse(content, macro));
    if (isIdleSetter(macro, app)) findings.push(idleSetter(content, macro));
    const unknown = macro.fault ? undefined : unknownMacro(content, macro, target);
    // An extension that runs the entry's scripts may add macros too.
    if (unknown && notSimulatedIn([entry]).length === 0) findings.push(unknown);
    findings.push(
      macro.fault ? faultyMacro(content, macro, target) : constantCondition(content, macro, target),
    );
  }
  return findings.filter((finding) => finding !== undefined);
}
