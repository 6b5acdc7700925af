import type { AppId } from '../../model/chat';
import type { MacroSyntax } from '../../model/syntax/macro-tree';
import { NO_MACROS } from '../macros/flat-syntax';
import { AGNAI_SYNTAX } from './agnai/syntax';
import { CARD_SYNTAX } from './card/syntax';
import { RISUAI_SYNTAX } from './risuai/macros/syntax';
import { SILLYTAVERN_SYNTAX } from './sillytavern/macros/syntax';

const SYNTAXES: Partial<Record<AppId, MacroSyntax>> = {
  sillytavern: SILLYTAVERN_SYNTAX,
  risuai: RISUAI_SYNTAX,
  agnai: AGNAI_SYNTAX,
  card: CARD_SYNTAX,
};

/** An app's macros. They are apart from its description and its rules, since the first screen needs none, and the editor no scan. */
export function syntaxOf(app: AppId): MacroSyntax {
  return SYNTAXES[app] ?? NO_MACROS;
}
