import type { Comparison, LinearResult, Response, Term } from './comparison'
import { reversalOf } from './drivers/standing'
import { formatAmount, formatNumber, formatPercent } from './format'
import { levelName } from './level'
import { factsOf } from './responses'
import { roughly } from './verdict'
import { t } from './wording'

const LEAST_DOUBTFUL_P = 0.05
const RARE = { rows: 10, share: 0.05 }

/** A term of a linear model that is not zero. */
export interface Effect {
  name: string
  term: Term
  /** In the user's units. */
  estimate: number
  /** Per standard deviation of the term: comparable between columns. */
  strength: number
  /** The model's own test does not tell it from zero. */
  doubtful?: boolean
  /** What to say if it runs against the column's own correlation. */
  reversal?: string[]
}

export function nameOf({ column, level }: Term): string {
  return level === null ? column : t('chart.value', { name: column, value: levelName(level) })
}

/** Strongest first. */
export function effectsOf(estimates: readonly (readonly [Term, number])[]): Effect[] {
  return estimates
    .filter(([, estimate]) => estimate !== 0)
    .map(([term, estimate]) => ({ name: nameOf(term), term, estimate, strength: estimate * term.sd }))
    .sort((a, b) => Math.abs(b.strength) - Math.abs(a.strength))
}

/** A model's effects, and apart from them the terms that tell some outcomes for certain, whose size means nothing. */
export function modelEffects(
  { terms, standing }: Pick<Comparison, 'terms' | 'standing'>,
  { estimates, separating, tests }: Pick<LinearResult, 'estimates' | 'separating' | 'tests'>,
): { sized: Effect[]; unsized: Effect[] } {
  const certain = new Set(separating.map((term) => terms[term]))
  const doubtful = new Set(terms.filter((_, index) => (tests?.coefficients[index + 1].pValue ?? 0) >= LEAST_DOUBTFUL_P))
  const all = effectsOf(terms.map((term, index) => [term, estimates[index]]))
  for (const effect of all) {
    const { term, estimate } = effect
    effect.doubtful = doubtful.has(term)
    effect.reversal = reversalOf(standing, term.column, (level) => (level === term.level ? estimate : 0))
  }
  return { sized: all.filter(({ term }) => !certain.has(term)), unsized: all.filter(({ term }) => certain.has(term)) }
}

/** The user's columns, by the standard deviation of what each adds to the prediction, with its effects in order. */
export function effectsByColumn(effects: readonly Effect[]): { column: string; spread: number; effects: Effect[] }[] {
  return [...Map.groupBy(effects, ({ term }) => term.column)]
    .map(([column, own]) => {
      // A row has one level at most, so the levels' 0/1 columns have the covariance −p·q.
      const mean = (power: number): number =>
        own.reduce((total, { term, estimate }) => total + term.mean * estimate ** power, 0)
      // A number that is filled with its mean does not correlate with its blanks.
      const spread =
        own[0].term.reference === null
          ? Math.hypot(...own.map(({ strength }) => strength))
          : Math.sqrt(Math.max(0, mean(2) - mean(1) ** 2))
      return { column, spread, effects: own }
    })
    .sort((a, b) => b.spread - a.spread)
}

interface Units {
  target: string
  targetUnit: string | null
  unit: string | null
  /** What the model was fitted to, unless it is the target itself. */
  response?: Response
}

/** A change of the response, in words: over a `step` of a number, or against a `reference` level. */
function describeChange(
  change: number,
  basis: { step: string } | { reference: string },
  { target, targetUnit, response }: Units,
): string {
  const key = 'step' in basis ? 'effect.slope' : 'effect.against'
  const values = { ...basis, target, direction: change < 0 ? 'less' : 'more' }
  // The decimals that give a small percentage two digits, and tell a ratio from 1.
  const decimals = Math.min(8, Math.max(0, -1 - Math.floor(Math.log10(Math.abs(change) || 1))))
  if (response?.kind === 'yes-no') {
    const ratio = formatNumber(Math.exp(change), Math.max(3, (change < 0 ? 2 : 3) + decimals))
    return t(`${key}.odds`, { ...values, positive: response.positive, ratio })
  }
  const size =
    response && factsOf(response).link === 'log'
      ? formatPercent(Math.abs(Math.expm1(change)), decimals)
      : formatAmount(roughly(Math.abs(change)), targetUnit)
  return t(key, { ...values, change: size })
}

/** A slope in words, over a round step that is small beside the column's range. */
export function describeSlope(slope: number, range: number, units: Units): string {
  const step = 10 ** Math.floor(Math.log10(range / 2 || 1))
  // A column of counts, or of 0 and 1, has no tenths.
  const wholeStep = Number.isInteger(range) ? Math.max(step, 1) : step
  return describeChange(slope * wholeStep, { step: formatAmount(wholeStep, units.unit) }, units)
}

/** How many of a table's `rows` have this level, if they are so few that its effect says little. */
export function rowsIfRare({ level, mean }: Term, rows: number): number | null {
  const count = Math.max(1, Math.round(mean * rows))
  return level !== null && count < RARE.rows && mean < RARE.share ? count : null
}

export function describeEffect(
  { term, estimate, doubtful, reversal = [] }: Effect,
  units: Units & { rows?: number },
): string {
  const reference = term.reference === null ? t('effect.average', { column: term.column }) : levelName(term.reference)
  const effect =
    term.level === null
      ? describeSlope(estimate, term.max - term.min, units)
      : describeChange(estimate, { reference }, units)
  const rows = rowsIfRare(term, units.rows ?? Infinity)
  if (rows !== null) return t('effect.rare', { effect, rows })
  return [doubtful ? t('effect.doubtful', { effect }) : effect, ...reversal].join(' ')
}

/** The left side of a model's equation. */
export function responseName({ target, response }: Pick<Comparison, 'target' | 'response'>): string {
  if (response.kind === 'yes-no') return t('effect.logOdds', { target, positive: response.positive })
  const { link, missesAreRatios } = factsOf(response)
  return link === 'log' ? t(missesAreRatios ? 'effect.log' : 'effect.logMean', { target }) : target
}

/** For a logarithm: how the equation's result becomes a prediction. */
export function describeSmearing({ smearing }: Pick<LinearResult, 'smearing'>): string[] {
  return smearing ? [t('drivers.smearing', { factor: formatNumber(smearing, 6) })] : []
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
