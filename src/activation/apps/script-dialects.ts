import type { ScriptDialect } from '../script-dialect';
import { RISUAI_SCRIPTS } from './risuai/script-dialect';
import { SILLYTAVERN_SCRIPTS } from './sillytavern/script-dialect';

/** By the character's field that holds the scripts. */
export const SCRIPT_DIALECTS: Record<ScriptDialect['field'], ScriptDialect> = {
  regexScripts: SILLYTAVERN_SCRIPTS,
  risuScripts: RISUAI_SCRIPTS,
};
