// The columns that a formula names, found and changed without touching the rest of what was typed.
import type { IToken } from 'chevrotain'
import { foldWord } from '../words'
import type { Renamer } from '../steps/kind'
import { contentOf, is, spanOf, tokensOf, TRUTHS, writeName, writeText } from './tokens'

function isColumn(tokens: IToken[], at: number): boolean {
  if (!is(tokens[at], 'name')) return is(tokens[at], 'bracketed')
  return !is(tokens[at + 1], 'open') && !TRUTHS.has(tokens[at].image.toUpperCase())
}

/** The column that a text is compared with, in `Store = "S01"` or among the cases of `SWITCH(Store, "S01", …)`. */
function comparedColumns(tokens: IToken[]): Map<number, string> {
  const found = new Map<number, string>()
  const calls: { subject?: string; place: number }[] = []
  tokens.forEach((one, at) => {
    if (is(one, 'open')) {
      const isSwitch = /^(SWITCH|SI\.MULTIPLE)$/i.test(tokens[at - 1]?.image ?? '') && isColumn(tokens, at + 1)
      calls.push({
        subject: isSwitch && is(tokens[at + 2], 'separator') ? contentOf(tokens[at + 1]) : undefined,
        place: 0,
      })
    }
    if (is(one, 'close')) calls.pop()
    const inner = calls.at(-1)
    if (inner && is(one, 'separator')) inner.place++
    if (!is(one, 'text')) return
    const side = [-1, 1].find((way) => is(tokens[at + way], 'comparison') && isColumn(tokens, at + 2 * way))
    if (side) found.set(at, contentOf(tokens[at + 2 * side]))
    else if (inner?.subject && inner.place % 2 && is(tokens[at + 1], 'separator')) found.set(at, inner.subject)
  })
  return found
}

export function renamedFormula(formula: string, now: Renamer): string {
  const tokens = tokensOf(formula)
  const compared = comparedColumns(tokens)
  return tokens.reduceRight((written, one, at) => {
    const column = compared.get(at)
    if (column === undefined && !isColumn(tokens, at)) return written
    const before = contentOf(one)
    const after = column === undefined ? now.column(before) : now.level(column, before)
    if (after === before) return written
    const { from, to } = spanOf(one)
    return written.slice(0, from) + (column === undefined ? writeName : writeText)(after) + written.slice(to)
  }, formula)
}

export function columnsIn(formula: string): string[] {
  const tokens = tokensOf(formula)
  return [...new Set(tokens.filter((_, at) => isColumn(tokens, at)).map(contentOf))]
}

/** Gives the column that a typed name means: in any case or spacing, where that leaves no doubt. */
export function meantAmong(columns: readonly { name: string }[]): (typed: string) => string {
  const alike = Map.groupBy(columns, ({ name }) => foldWord(name))
  return (typed) => {
    const [only, other] = alike.get(foldWord(typed)) ?? []
    return only && !other ? only.name : typed
  }
}
