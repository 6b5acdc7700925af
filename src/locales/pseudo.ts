import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

const PLAIN_VOWELS = 'aeiouyAEIOUY';
export const ACCENTED_VOWELS = 'áéíóúýÁÉÍÓÚÝ';

/** Accents every vowel, and repeats the vowels until the text is a third longer. */
export function stretched(text: string): string {
  let vowelsLeft = text.match(/[aeiouy]/gi)?.length ?? 0;
  let wanted = Math.ceil(text.length / 3);
  return text.replace(/[aeiouy]/gi, (vowel) => {
    const added = Math.ceil(wanted / vowelsLeft--);
    wanted -= added;
    return ACCENTED_VOWELS.charAt(PLAIN_VOWELS.indexOf(vowel)).repeat(1 + added);
  });
}

function stretchAll(elements: MessageFormatElement[]): MessageFormatElement[] {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = stretched(element.value);
    else if (element.type === TYPE.tag) stretchAll(element.children);
    else if ('options' in element) for (const { value } of Object.values(element.options)) stretchAll(value);
  }
  return elements;
}

/** English made to look foreign, which shows up any text that is no message, and any control with no room to spare. */
export function pseudo(id: string): MessageFormatElement[] {
  return stretchAll(parse(id));
}
