import type { Response } from './comparison'
import { formatAmount, formatNumber, formatRate } from './format'
import { levelName } from './level'
import { factsOf } from './responses'
import type { Split, TreeNode } from './tree'
import { listOf, t } from './wording'

/** A split, and the side of it that was taken. */
export interface Turn {
  split: Split
  side: 'yes' | 'no'
}

/** A leaf, and the way to it. */
export interface Rule {
  turns: Turn[]
  rows: number
  prediction: number
}

export function rulesOf({ split, rows, prediction }: TreeNode, turns: Turn[] = []): Rule[] {
  if (!split) return [{ turns, rows, prediction }]
  return (['yes', 'no'] as const).flatMap((side) => rulesOf(split[side], [...turns, { split, side }]))
}

/** How to write what a leaf predicts: a chance, or an amount. */
export function leafWriter(response: Response, unit: string | null): (prediction: number) => string {
  return factsOf(response).isChance ? formatRate : (prediction) => formatAmount(prediction, unit)
}

/** What some turns on one column come to: a later one narrows those before it. */
export function conditionsOf(turns: readonly Turn[], column: string): string[] {
  const taken = (side: Turn['side']): Split[] => turns.flatMap((turn) => (turn.side === side ? turn.split : []))
  const [yes, no] = [taken('yes').at(-1), taken('no')]
  if (typeof yes?.level === 'string') return [t('rule.is', { column, level: levelName(yes.level) })]
  const excluded = no.flatMap(({ level }) =>
    level === null ? [] : t('rule.isNot', { column, level: levelName(level) }),
  )
  const [from, below] = [no.findLast(({ level }) => level === null), yes]
  if (!from && !below) return excluded
  // A threshold lies between two values of the data, and must not be rounded past either.
  const [low, high] = [from, below].map((split) => (split ? formatNumber(split.threshold ?? NaN, 7) : ''))
  return [...excluded, t(low && high ? 'rule.between' : low ? 'rule.from' : 'rule.below', { column, low, high })]
}

/** "Rent < 300 and Region is North". */
export function describeRule({ turns }: Rule): string {
  const byColumn = Map.groupBy(turns, ({ split }) => split.column)
  const conditions = [...byColumn].flatMap(([column, own]) => conditionsOf(own, column))
  return conditions.length ? listOf(conditions, Infinity) : t('rule.always')
}
