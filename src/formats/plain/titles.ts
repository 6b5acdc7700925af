import { fromMarkdown } from 'mdast-util-from-markdown';

interface Inline {
  type: string;
  value?: string;
  alt?: string | null;
  children?: Inline[];
}

const wordsIn = ({ value, alt, children = [] }: Inline): string =>
  value ?? alt ?? children.map(wordsIn).join('');

const LONGEST_TITLE = 300;
const PICTURE = String.raw`(?:[#*\d]\ufe0f?\u20e3|(?![©®™])[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}\u{e0020}-\u{e007f}■-◿★☆✦✧❖•\s]|\ufe0f|\u200d)`;
const PICTURES_AROUND = new RegExp(`^${PICTURE}+|${PICTURE}+$`, 'gu');
/** "2.", "1.3", "IV." and "Entry 7:", but not the number in "7 Seas" or the initial in "C. Auguste". */
const NUMBERING =
  /^(?:\d{1,3}(?:\.\d{1,3})+\.? |#?\d{1,3}(?:[.):] | [-–—] |[.、．）](?=\p{L}))|0\d[ _]|\(\d{1,3}\) |#\d{1,3} |[IVX]{1,5}[.)] |[Ee]ntry #?\d+ ?[-–—:.] )\s*/u;

/** A heading without its emphasis, links, number and emoji, none of which a chat would say. */
export function plainTitle(heading: string): string {
  if (heading.length > LONGEST_TITLE) return heading;
  const words = /[*_`[\\&]/.test(heading) ? wordsIn(fromMarkdown(`# ${heading}`)) : heading;
  const title = words
    .replaceAll('\u00a0', ' ')
    .replace(/<\/?(?:[biu]|em|strong|span|font|a|center)(?: [^<>]*)?>|^:[a-z_]+: | :[a-z_]+:$/g, '')
    .replace(/^\[([^[\]]+)\]$|^【([^【】]+)】$|^[-=~]{2,} ?(.+?) ?[-=~]{2,}$/, '$1$2$3')
    .replace(/^\*\*|\*\*$| ?\{#[\w-]+\}$/g, '')
    .replace(PICTURES_AROUND, '')
    .replace(NUMBERING, '')
    .replace(PICTURES_AROUND, '')
    .replace(/ ?[:：]$/, '');
  return title || words;
}

/** What people call a side of one subject, as against a subject of its own. */
const ASPECT =
  /^(?:(?:physical|general|basic|notable|key|early|current|other|known) )?(?:appearance|looks|personality|description|overview|summary|introduction|details|info|information|background|backstory|history|biography|bio|life|youth|traits|features|facts|abilities|powers|skills|equipment|inventory|relationships?|family|allies|enemies|goals?|motivations?|secrets?|fears|flaws|strengths|weakness(?:es)?|likes|dislikes|quirks|habits|speech|voice|quotes|trivia|notes?|rumou?rs?|hooks|stats|status|name|full name|title|alias(?:es)?|age|gender|sex|pronouns|race|species|class|role|rank|occupation|affiliation|alignment|height|weight|build|hair|eyes|clothing|type|category|location|region|population|ruler|leader|founded|climate|geography|culture|economy|government|atmosphere|layout|inhabitants|members|purpose|origins?|effects?|keys|keywords|triggers|secondary keys|tags|content)$/i;

/** "Appearance", "Likes and dislikes", "Age". */
export function isAspect(title: string): boolean {
  return title.split(/ (?:and|&) |\//).every((part) => ASPECT.test(part.trim()));
}
