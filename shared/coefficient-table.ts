import type { Tests } from './coefficient-tests'
import type { Comparison, LinearResult } from './comparison'
import { nameOf } from './effects'
import { formatFixed, formatNumber } from './format'
import { t } from './wording'

export type CoefficientRow = { name: string; estimate: number | null } & Tests['coefficients'][number]
export type CoefficientFigure = Exclude<keyof CoefficientRow, 'name'>

const SMALLEST_P = 0.001

/** What `lm` or `glm` would list, in the table's order. A term that was left out, or has no size, has no estimate. */
export function coefficientRows({ terms }: Comparison, model: LinearResult, tests: Tests): CoefficientRow[] {
  const { intercept, estimates, separating } = model
  const { complete } = tests
  if (complete)
    return [t('figure.intercept'), ...terms.map(nameOf)].map((name, at) => ({
      name,
      estimate: complete.estimates[at],
      ...tests.coefficients[at],
    }))
  const rows = terms.map((term, at) => {
    const tested = tests.coefficients[at + 1]
    const isKnown = !separating.includes(at) && (estimates[at] !== 0 || tested.standardError !== null)
    return { name: nameOf(term), estimate: isKnown ? estimates[at] : null, ...tested }
  })
  return [
    { name: t('figure.intercept'), estimate: separating.length ? null : intercept, ...tests.coefficients[0] },
    ...rows,
  ]
}

/** Logistic regression has no VIF. */
export function figuresIn(rows: readonly CoefficientRow[]): CoefficientFigure[] {
  const figures = ['estimate', 'standardError', 'ciLow', 'ciHigh', 'pValue'] as const
  return rows.some(({ vif }) => vif !== null) ? [...figures, 'vif'] : [...figures]
}

export function formatCoefficient(row: CoefficientRow, figure: CoefficientFigure): string {
  const value = row[figure]
  if (value === null) return '–'
  if (figure === 'vif') return formatFixed(value, 1)
  if (figure !== 'pValue') return formatNumber(value, 4)
  return value < SMALLEST_P ? t('tests.below', { p: formatFixed(SMALLEST_P, 3) }) : formatFixed(value, 3)
}

/** The figures of the whole fit that exist, each with its name. */
export function describeFit(tests: Tests): string[] {
  const figures = (['adjustedR2', 'residualSd', 'fStatistic', 'aic', 'bic'] as const).flatMap((name) => {
    const value = tests[name]
    return value === null ? [] : [t(`tests.${name}`, { value: formatNumber(value, name === 'adjustedR2' ? 3 : 4) })]
  })
  return tests.complete ? [t('tests.complete', { rows: tests.complete.rows }), ...figures] : figures
}
