import type { Term } from './comparison'
import { formatAmount, formatNumber } from './format'
import { t } from './wording'

/** A term of a linear model that is not zero. */
export interface Effect {
  name: string
  term: Term
  /** In the user's units. */
  estimate: number
  /** Per standard deviation of the term: comparable between columns. */
  strength: number
}

export function nameOf({ column, level }: Term): string {
  return level === null ? column : t('effect.level', { column, level })
}

/** Strongest first. */
export function effectsOf(estimates: readonly (readonly [Term, number])[]): Effect[] {
  return estimates
    .filter(([, estimate]) => estimate !== 0)
    .map(([term, estimate]) => ({ name: nameOf(term), term, estimate, strength: estimate * term.sd }))
    .sort((a, b) => Math.abs(b.strength) - Math.abs(a.strength))
}

interface Units {
  target: string
  targetUnit: string | null
  unit: string | null
}

/** A slope in words, over a round step that is small beside the column's range. */
export function describeSlope(slope: number, range: number, { target, targetUnit, unit }: Units): string {
  const step = 10 ** Math.floor(Math.log10(range / 2 || 1))
  // A column of counts, or of 0 and 1, has no tenths.
  const wholeStep = Number.isInteger(range) ? Math.max(step, 1) : step
  return t('effect.slope', {
    step: formatAmount(wholeStep, unit),
    change: formatAmount(Math.abs(slope * wholeStep), targetUnit),
    direction: slope < 0 ? 'less' : 'more',
    target,
  })
}

export function describeEffect({ term, estimate }: Effect, units: Units): string {
  if (term.reference === null) return describeSlope(estimate, term.max - term.min, units)
  return t('effect.against', {
    change: formatAmount(Math.abs(estimate), units.targetUnit),
    direction: estimate < 0 ? 'less' : 'more',
    target: units.target,
    reference: term.reference,
  })
}

/** "y = 3 + 2 × a − 1 × b", ending in "+ …" unless it is `whole`. */
export function equationOf(
  target: string,
  intercept: number,
  terms: readonly { name: string; estimate: number }[],
  whole = true,
): string {
  const products = terms.map(
    ({ name, estimate }) =>
      `${estimate < 0 ? '−' : '+'}\u00a0${formatNumber(Math.abs(estimate), 4)}\u00a0×\u00a0${name}`,
  )
  return [target, '=', formatNumber(intercept, 4), ...products, ...(whole ? [] : ['+\u00a0…'])].join(' ')
}
