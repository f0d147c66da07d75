import { compile } from '../formula/compile'
import type { Recipe } from '../recipe'
import type { Expression } from './expression'

/** What an added column works out. */
export function expressionOf({ formula, of, types }: Recipe['added'][number]): Expression {
  return compile(
    formula,
    of.map((name, at) => ({ name, type: types[at] })),
  ).expression
}
