import type { Json } from '../../../../model/json';
import { m } from '../../../../model/words/message';
import type { Limits } from '../../../macros/limits';
import type { Tags } from './tag';
import { jsonIn, listIn, printed } from './values';

/** As JavaScript joins them, so a dictionary prints as `[object Object]`. */
function joined(items: readonly Json[], separator: string, limits: Limits): string {
  limits.fit(items.length * separator.length);
  const textOf = (item: Json): string => {
    if (Array.isArray(item)) return limits.nested(() => joined(item, ',', limits));
    if (item === null) return '';
    return typeof item === 'object' ? '[object Object]' : String(item);
  };
  return items.map(textOf).join(separator);
}

function filtered(items: Json[], how: string | undefined): Json[] {
  const kept = how === 'unique' ? items : items.filter((item) => item !== '');
  return how === 'nonempty' ? kept : Array.from(new Set(kept));
}

function range(bounds: readonly Json[], limits: Limits): string[] {
  const [start = 0, end = NaN, step = 1] = (bounds.length > 1 ? bounds : [0, ...bounds]).map(Number);
  const numbers: string[] = [];
  for (let number = start; number < end; number += step) {
    limits.step();
    numbers.push(String(number));
  }
  return numbers;
}

function dictionary(pairs: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    pairs.flatMap((pair) => {
      const at = pair.indexOf('=');
      return at < 0 ? [] : [[pair.slice(0, at), pair.slice(at + 1)]];
    }),
  );
}

function member(text: string, key: string): string | undefined {
  const json = jsonIn(text);
  if (json === null) return undefined;
  return printed((Object.getOwnPropertyDescriptor(json ?? {}, key)?.value as Json | undefined) ?? null);
}

export const LIST_TAGS: Tags = {
  makearray: {
    example: '{{makearray::a::b}}',
    aliases: ['array', 'a'],
    help: m('A list of these texts.'),
    run: (args) => JSON.stringify(args),
  },
  split: {
    example: '{{split::text::,}}',
    help: m('A list of the pieces of the text between these separators.'),
    run: ([text = '', separator = '']) => JSON.stringify(text.split(separator)),
  },
  join: {
    example: '{{join::list::, }}',
    help: m('The items of the list, with this between them.'),
    run: ([list = '', separator = ','], { limits }) => joined(listIn(list), separator, limits),
  },
  spread: {
    example: '{{spread::list}}',
    help: m('The items of the list, as arguments for the macro round this one.'),
    run: ([list = ''], { limits }) => joined(listIn(list), '::', limits),
  },
  arraylength: {
    example: '{{arraylength::list}}',
    help: m('How many items the list has.'),
    run: ([list = '']) => listIn(list).length,
  },
  arrayelement: {
    example: '{{arrayelement::list::0}}',
    help: m('One item of the list, counted from 0, or from the end if negative.'),
    run: ([list = '', at]) => printed(listIn(list).at(Number(at)) ?? null),
  },
  arraypush: {
    example: '{{arraypush::list::item}}',
    help: m('The list, with this added at its end.'),
    run: ([list = '', item]) => JSON.stringify([...listIn(list), item]),
  },
  arraypop: {
    example: '{{arraypop::list}}',
    help: m('The list without its last item.'),
    run: ([list = '']) => JSON.stringify(listIn(list).slice(0, -1)),
  },
  arrayshift: {
    example: '{{arrayshift::list}}',
    help: m('The list without its first item.'),
    run: ([list = '']) => JSON.stringify(listIn(list).slice(1)),
  },
  filter: {
    example: '{{filter::list::unique}}',
    help: m('The list without empty items (“nonempty”), repeats (“unique”), or both.'),
    run: ([list = '', how]) => JSON.stringify(filtered(listIn(list), how)),
  },
  range: {
    example: '{{range::[1,5]}}',
    help: m('A list of rising numbers, which stops short of the end.'),
    run: ([bounds = ''], { limits }) => JSON.stringify(range(listIn(bounds), limits)),
  },
  makedict: {
    example: '{{makedict::name=value}}',
    aliases: ['dict', 'd', 'object', 'o'],
    help: m('A dictionary of these names and values.'),
    run: (args) => JSON.stringify(dictionary(args)),
  },
  dictelement: {
    example: '{{dictelement::dictionary::name}}',
    aliases: ['objectelement'],
    help: m('The value that the dictionary has under this name, or “null”.'),
    run: ([text = '', key = '']) => member(text, key),
  },
};
