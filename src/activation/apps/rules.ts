import type { AppId } from '../../model/chat';
import type { AppRules, ReadEntry } from '../app-rules';
import { agnaiRules } from './agnai/rules';
import { cardRules } from './card/rules';
import { diceFrameRules } from './diceframe/rules';
import { novelAiRules } from './novelai/rules';
import { risuRules } from './risuai/rules';
import { sillyTavernRules } from './sillytavern/rules';

export const RULES: Record<AppId, AppRules<ReadEntry>> = {
  sillytavern: sillyTavernRules,
  risuai: risuRules,
  agnai: agnaiRules,
  diceframe: diceFrameRules,
  card: cardRules,
  novelai: novelAiRules,
};
