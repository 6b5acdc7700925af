// These scripts have no capitals, so a name is known by its brackets, its spelling, or the word that goes with it.
import { withoutParticle } from '../word-forms/particles';
import { wordSegments } from '../word-segments';
import { isStopWord } from './prose';

const found = (sentence: string, pattern: RegExp): string[] => sentence.match(pattern) ?? [];

const TITLE_OF_A_WORK = /(?<=[《〈])[\p{L}·]{2,12}(?=[》〉])/gu;
/** Shorter words in katakana are mostly loans, such as ドア. */
const KATAKANA_NAME = /[\p{sc=Katakana}ー・]{3,16}(?=[様王姫国帝城村町山教団家氏]|さん|ちゃん|くん)/gu;

const HAN_RUN = /\p{sc=Han}{2,}/gu;
/** Words of one character that join others or tell what someone does, and so end a name. */
const JOINING =
  /^[的了着著过過是在和与與及或也都就还還又而但把被让讓给給对對从從向往到去来來有没沒不很太更最这這那哪我你您他她它们們个個一二两兩三几幾些每各该該此其之于於以为為等里裡上下中内內外前后後时時说說道问問看听聽想要会會能可将將已再才只却卻便并並则則如若因由跟同当當用做叫找见見走进進出回带帶吗嗎呢吧啊呀得地座位名师師笑点點叹嘆抬皱皺摇搖愣站坐转轉拿握喊答盯伸推赶趕]$/;
const KIND_OF_PLACE =
  /^(?:[宗门門派城国國山岛島镇鎮村谷阁閣殿宫宮寺港街族教帮幫盟府峰湖河州楼樓寨堡庄莊]|大学|大學|学院|學院|[帝王][国國]|[公教协協商][会會]|教[团團]|骑士团|森林|山[脉脈]|大[陆陸]|客[栈棧]|家族)$/;
const SURNAME =
  /^[王李张張刘劉陈陳杨楊赵趙黄黃周吴吳徐孙孫胡朱何郭林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭萧蕭董袁潘蒋蔣蔡杜叶葉苏蘇魏吕呂沈姜陆陸顾顧秦楚柳慕]/;
const DOUBLE_SURNAME = /^(?:慕容|[欧歐][阳陽]|上官|司[马馬徒]|[诸諸]葛|南[宫宮]|[独獨]孤|令狐|公[孙孫]|夏侯)/;
const FOREIGN_SOUNDS =
  /[阿埃艾奥奧巴贝貝波布达達德迪蒂恩尔爾菲弗格哈赫霍基吉加杰卡凯凱克拉莱萊兰蘭雷莉丽麗利琳卢盧鲁魯伦倫洛玛瑪麦麥曼梅蒙米姆穆娜纳納妮尼诺諾帕佩普奇瑞萨薩塞瑟森莎斯丝絲塔泰特提托瓦威维維沃西希亚亞娅婭伊泽澤兹茲]/g;

/** A foreign name ends with its last such sound, or with one of a few others. What follows is mostly a verb. */
const UP_TO_THE_LAST_SOUND = new RegExp(`^.*${FOREIGN_SOUNDS.source}[文安夫林罗羅顿頓登丁金根汀茜雅琪儿兒]?`);

function personIn(text: string): string | undefined {
  const sounds = found(text, FOREIGN_SOUNDS).length;
  const isNative = DOUBLE_SURNAME.test(text) ? text.length <= 4 : text.length <= 3 && SURNAME.test(text);
  if (isNative) return text;
  return sounds >= 2 && sounds * 2 > text.length ? UP_TO_THE_LAST_SOUND.exec(text)?.[0] : undefined;
}

/** The dictionary knows no invented name, and so cuts it into single characters. */
function chineseNames(run: string): string[] {
  const names: string[] = [];
  let pieces: string[] = [];
  function close(kind = ''): void {
    const text = pieces.join('');
    const name = kind ? text + kind : pieces.length > 1 && personIn(text);
    if (name && text.length >= 2 && text.length <= 8) names.push(name);
    pieces = [];
  }
  for (const { segment } of wordSegments(run)) {
    const isPiece =
      segment.length === 1
        ? !JOINING.test(segment)
        : found(segment, FOREIGN_SOUNDS).length >= 2 ||
          DOUBLE_SURNAME.test(segment) ||
          (pieces.length === 1 && SURNAME.test(pieces.join('')));
    if (KIND_OF_PLACE.test(segment)) close(segment);
    else if (isPiece) pieces.push(segment);
    else close();
  }
  close();
  return names;
}

const KOREAN_WORD = /(?<![\p{L}…])[가-힣]{2,12}/gu;
/** What follows a person's name, and what ends that of a place or a body. */
const FORM_OF_ADDRESS = /^ ?(?:씨|님|경|공주|왕자|백작|공작|장군|선배|교수|단장)$/;
const KIND_OF_KOREAN_PLACE = /^(?:왕국|제국|공국|길드|기사단|교단|산맥|대륙|아카데미|상단|가문)$/;
const KOREAN_BODY = /^.{2,}(?:왕국|제국|공국|기사단|산맥|신교|마교)$/;
const KOREAN_SURNAME = '[김이박최정강조윤장임한오서신권황송류홍]';
const KOREAN_FULL_NAME = new RegExp(`^${KOREAN_SURNAME}.[^들자원인님사]$`);
const USUAL_KOREAN_NAME = new RegExp(`^${KOREAN_SURNAME}?[서지민수하예유윤준현은채태재승연우진영혜희린]{2}$`);
/** Syllables that spell foreign sounds, and that native words seldom have. */
const FOREIGN_SYLLABLES = /[르스트드크프브즈엘델벨셀젤켈젠툼카케키타테티파페피라레루리아린렌론란]/g;
/** Those of them that everyday loans, such as 드레스 and 스트레스, seldom have either. */
const SOUND_OF_A_NAME = /[엘델벨셀젤켈젠린렌론란]|아나?$/;
const WHAT_PEOPLE_DO = /말했|물었|대답|속삭|외쳤|중얼|웃었|웃으|미소|고개를|한숨|끄덕/;
/** No noun ends so: these are verbs, and words that describe. */
const VERB_ENDING = /[다요고며면서게지던한된운는은을할적]$|[하되거더니]라$|[스드]러/;

function koreanNames(sentence: string): string[] {
  const words = Array.from(sentence.matchAll(KOREAN_WORD));
  return words.flatMap(({ 0: word, index }) => {
    const stem = withoutParticle(word);
    if (stem.length < 2 || isStopWord(stem) || VERB_ENDING.test(stem)) return [];
    const rest = sentence.slice(index + word.length, index + word.length + 16);
    const next = withoutParticle(/^ ([가-힣]+)/.exec(rest)?.[1] ?? '');
    if (stem === word && KIND_OF_KOREAN_PLACE.test(next)) return `${stem} ${next}`;
    if (stem === word && FORM_OF_ADDRESS.test(next)) return stem;
    if (KOREAN_BODY.test(stem)) return stem;
    const particle = word.slice(stem.length);
    const isForeign = found(stem, FOREIGN_SYLLABLES).length >= 2;
    // Loans such as 테이블 are spelt like names, but they do not speak or smile, and are not spoken to.
    const isAddressed = /^(?:에게|한테|께서)/.test(particle);
    const isSomeone = isAddressed || (/^[은는이가]$/.test(particle) && WHAT_PEOPLE_DO.test(rest));
    if (isAddressed && KOREAN_FULL_NAME.test(stem)) return stem;
    if (isSomeone && (isForeign || USUAL_KOREAN_NAME.test(stem))) return stem;
    const isNameLike = isForeign && stem.length >= 3 && SOUND_OF_A_NAME.test(stem);
    return isNameLike && /^[은는이가의]/.test(particle) ? stem : [];
  });
}

/** The names in a sentence of Chinese, Japanese or Korean. */
export function eastAsianNames(sentence: string): string[] {
  if (!/[\u3040-\ud7a3]/.test(sentence)) return [];
  const isJapanese = /\p{sc=Hiragana}/u.test(sentence);
  return [
    ...found(sentence, TITLE_OF_A_WORK),
    ...(isJapanese ? found(sentence, KATAKANA_NAME) : found(sentence, HAN_RUN).flatMap(chineseNames)),
    ...koreanNames(sentence),
  ];
}
