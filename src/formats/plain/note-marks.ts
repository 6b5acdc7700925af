// The marks of note-taking apps: [[links]], ![[embeds]] and %%comments%%.

/** Code, and the lines that we write ourselves, are taken to the letter. */
const LITERAL =
  /^ {0,3}(?<fence>`{3,}|~{3,})[^\n]*\n[^]*?(?:^ {0,3}\k<fence>|(?![^]))|`[^`\n]{1,300}`|^(?:- (?:Keys|Secondary keys):|<!-- (?:title|note) ")[^\n]*/
    .source;
const COMMENT = '%%(?<comment>[^]*?)%%';
const LINK = String.raw`(?<embed>!)?\[\[(?<link>[^[\]\n]{1,300})\]\]`;
/** As Notion and others link one note to the next. */
const FILE_LINK = String.raw`\[(?<shown>[^[\]\n]{1,300})\]\((?!\w+:)[^()\n]{1,500}\.md(?:#[^()\n]{0,200})?>?\)`;
const PICTURE = String.raw`(?<picture>!\[[^[\]\n]{0,300}\]\((?!\w+:)[^()\n]{1,500}\))`;
/** What Obsidian puts after a paragraph that is linked to. */
const BLOCK_ID = String.raw` (?<blockId>\^[a-z\d]{6})$`;
const COMMENTS = new RegExp(`${LITERAL}|${COMMENT}`, 'gm');
const MARKS = new RegExp(`${LITERAL}| ?${COMMENT}|${LINK}|${FILE_LINK}|${PICTURE}|${BLOCK_ID}`, 'gm');

/** Noncharacters, which no text has. */
const [LINE_END, TAKEN] = ['\ufdd0', '\ufdd1'];
const LINE_TAKEN = new RegExp(`^[ \t]*${TAKEN}[ \t${TAKEN}]*(?:\n|$)`, 'gm');

type Groups = Partial<Record<'comment' | 'embed' | 'link' | 'shown' | 'picture' | 'blockId', string>>;

/** Puts each comment on one line, so that a heading inside it opens no entry. */
export function withCommentsInLine(text: string): string {
  if (!text.includes('%%')) return text;
  return text.replace(COMMENTS, (whole) =>
    whole.startsWith('%%') ? whole.replaceAll('\n', LINE_END) : whole,
  );
}

function shownWords(link: string): string {
  const [target = '', ...shown] = link.split(/\\?\|/);
  const [note = '', part = ''] = target.split('#');
  return (shown.at(-1) || note.replace(/^.*\/|\.md$/g, '') || part).trim();
}

/** Links become their shown words. Comments and the names of attachments are `asides`, which are for the author alone. */
export function withoutNoteMarks(source: string): { text: string; asides: string[] } {
  const asides: string[] = [];
  if (!/%%|\[\[|\]\(| \^/.test(source)) return { text: source, asides };
  const text = source.replace(MARKS, (whole, ...found: unknown[]) => {
    const { comment, embed, link, shown, picture, blockId } = found.at(-1) as Groups;
    const isAttachment = picture ?? blockId ?? (embed && /\.(?!md\b)\w{2,10}(?:[|#]|$)/.test(link ?? ''));
    if (comment === undefined && !isAttachment)
      return link === undefined ? (shown ?? whole) : shownWords(link);
    asides.push((comment ?? whole).replaceAll(LINE_END, '\n').trim());
    return TAKEN;
  });
  return {
    text: text.replace(LINE_TAKEN, '').replaceAll(TAKEN, '').replaceAll(LINE_END, '\n'),
    asides: asides.filter(Boolean),
  };
}
