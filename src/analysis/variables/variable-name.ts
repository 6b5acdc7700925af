import type { VariableScope } from '../../model/syntax/macro-tree';

export interface VariableName {
  scope: VariableScope;
  name: string;
}

export function variableKey({ scope, name }: VariableName): string {
  return `${scope} ${name}`;
}
