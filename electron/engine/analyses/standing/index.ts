// Which columns a comparison may name as drivers.
import type { Comparison, FlexibleResult, LinearResult } from '@shared/comparison'
import type { Standing } from '@shared/drivers/standing'
import { range, sum } from '../../compute/arrays'
import { studentQuantile } from '../../compute/distributions'
import type { Table } from '../../compute/table'
import { scoped } from '../../compute/workspace'
import { families } from '../../families'
import type { Design } from '../../matrix/design'
import { asLeastSquares, leastSquaresOn, type Problem } from '../../matrix/training'
import { designEffectOn } from './design-effect'
import { leaningsOf } from './leanings'
import { Regression, spansOf, type Span } from './regression'
import { Selection } from './selection'
import { sharingLevels } from './shared-levels'

/** The chance, for each of the two kinds of test, that any idle column of a table passes it. */
const FALSE_ALARMS = 0.02

/** Joins the sets that have a member in common. */
function joined(sets: number[][]): number[][] {
  return sets.reduce<number[][]>((done, set) => {
    const touches = (other: number[]): boolean => other.some((member) => set.includes(member))
    return [...done.filter((other) => !touches(other)), [...new Set([...done.filter(touches).flat(), ...set])]]
  }, [])
}

/** Shuffling these raises the held-out loss beyond luck. The folds keep groups and times apart, so the test does too. */
function provenBy({ importance }: FlexibleResult, folds: number, bar: number): string[] {
  const least = studentQuantile(1 - bar, Math.max(1, folds - 1))
  return importance.filter(({ rise, se }) => rise > least * se).map(({ column }) => column)
}

/** Kish's count. Of two outcomes the rarer holds most of the noise, so its rows' weights count for more. */
function weightedRows({ family, layout: { weights, targets } }: Design, mean: number): number | null {
  if (!weights) return null
  const noises = weights.map((weight, place) => weight * (families[family].isBinary ? (targets[place] - mean) ** 2 : 1))
  return (sum(weights) * sum(noises)) / sum(noises.map((noise, place) => noise * weights[place]))
}

export function standingOf(table: Table, problem: Problem, result: Comparison): Standing {
  const { design, split } = problem
  const { blocks } = design.layout
  // Columns that were left unticked may have been looked at first.
  const tried = table.columns.length - 1
  const bar = FALSE_ALARMS / tried
  const models = result.models
    .filter((model) => model.skipped === null)
    .sort((a, b) => Number(b.name === result.recommended) - Number(a.name === result.recommended))
  const fits = models.filter((model): model is LinearResult => model.kind === 'linear')
  const flexible = models.filter((model) => model.kind === 'flexible')
  const byModel = Object.fromEntries(flexible.map((model) => [model.name, provenBy(model, result.folds, bar)]))
  const nameOf = (feature: number): string => table.columns[design.features[feature].column].name

  return scoped(() => {
    const { products, scaling } = leastSquaresOn(table, asLeastSquares(problem), range(0, blocks))
    const [regression, spans] = [new Regression(products, scaling), spansOf(design, scaling)]
    const rows = weightedRows(design, scaling.targetMean) ?? scaling.rows
    const designEffect = split && spans.length ? designEffectOn(table, design, split, regression) : null
    const selection = new Selection(regression, spans, rows, bar, designEffect)
    const tests = fits.find((fit) => fit.tests)?.tests?.coefficients
    const isSeed = ({ from, size }: Span): boolean => size === 1 && (tests?.[scaling.terms[from] + 1].pValue ?? 1) < bar
    const columns = selection.choose(spans.filter(isSeed)).map(({ feature }) => nameOf(feature))
    const named = new Set([...columns, ...Object.values(byModel).flat()])
    const overlaps = [...selection.companions(), ...selection.standIns()].map((set) =>
      set.map(({ feature }) => feature),
    )
    const groups = joined([...overlaps, ...sharingLevels(design)])
      .map((group) => group.map(nameOf))
      .filter((group) => group.length > 1 && group.some((column) => named.has(column)))
    // A curve's direction is known only once it is drawn.
    const drawn = new Set(
      flexible.flatMap(({ importance }) => importance.flatMap((own) => (own.rise > own.se ? own.column : []))),
    )
    const leanings = leaningsOf(regression, spans, fits, ({ feature }) => drawn.has(nameOf(feature)))
    return {
      columns,
      byModel,
      groups,
      leanings: leanings.map(({ span, direction, via }) => ({
        column: nameOf(span.feature),
        level: result.terms[scaling.terms[span.from]].level,
        direction,
        via: nameOf(via.feature),
      })),
    }
  })
}
