// Whether rows that played no part in the search differ as it suggested.
import { isDependent, type RowSplit } from '@shared/split'
import { normalTest, studentQuantile } from '../../compute/distributions'
import { totalsBy } from '../../compute/keys'
import type { Table } from '../../compute/table'
import type { Layout } from '../../matrix/layout'
import { dependenceOf, type DependenceJob } from '../ranking/dependence'
import { effectInTime, newsOf, testOfNews } from '../ranking/persistence'
import { clumpingOfNumber, clusteredTest, designEffect, type LinkTest } from '../ranking/repeats'
import { Deviations } from './deviations'
import { isFixedBy } from './halves'

const FEWEST = { rows: 5, groups: 3 }

/** Two sets of rows, by place: 1 for the first, 0 for the second, and NaN for a row of neither. */
export type Contrast = Float64Array

interface Side {
  rows: number
  weight: number
  mean: number
  /** The variance of the mean: by its own rows' spread, and for a spread of 1. */
  own: number
  unit: number
}

export function sideOf(contrast: Contrast, side: number, values: Float64Array, weights: Float64Array | null): Side {
  let [rows, weight, total, squares, own] = [0, 0, 0, 0, 0]
  for (let i = 0; i < values.length; i++) {
    if (contrast[i] !== side) continue
    const one = weights ? weights[i] : 1
    rows++
    weight += one
    total += one * values[i]
    squares += one * one
  }
  const mean = total / weight
  for (let i = 0; i < values.length; i++)
    if (contrast[i] === side) own += ((weights ? weights[i] : 1) * (values[i] - mean)) ** 2
  return { rows, weight, mean, own: ((own / weight ** 2) * rows) / (rows - 1), unit: squares / weight ** 2 }
}

/** How far, on average, luck has lifted a normal statistic that passed a bar by `margin`: the inverse Mills ratio. */
function luckPast(margin: number): number {
  return Math.exp(-(margin ** 2) / 2) / Math.sqrt(2 * Math.PI) / (1 - (normalTest(margin) ?? 0) / 2)
}

interface Difference {
  /** The share of it that is due to its having passed the test. */
  luck: number
  /** How many of these rows tell as much as one independent row. */
  repeats: number
}

export class Confirmation {
  readonly deviations: Deviations
  private readonly dependence: DependenceJob | null

  constructor(
    table: Table,
    readonly layout: Layout,
    split: RowSplit,
  ) {
    this.deviations = new Deviations(layout)
    const tamed = { ...layout, targets: this.deviations.whole }
    this.dependence = isDependent(split) ? dependenceOf(table, tamed, split) : null
  }

  /**
   * Null unless the first rows' mean is beyond the second's, one-sided. It takes the larger of Welch's standard error
   * and the pooled one: on a skewed target, each is too small on one side. `columns` are those that tell the rows apart.
   */
  differs(
    contrast: Contrast,
    columns: string[],
    sign: number,
    level: number,
    values = this.deviations.whole,
  ): Difference | null {
    const [first, second] = [1, 0].map((side) => sideOf(contrast, side, values, this.layout.weights))
    if (Math.min(first.rows, second.rows) < FEWEST.rows) return null
    const [share, gap] = [first.weight / (first.weight + second.weight), first.mean - second.mean]
    const spread =
      (share * first.own) / first.unit + ((1 - share) * second.own) / second.unit + share * (1 - share) * gap ** 2
    const variance = Math.max(first.own + second.own, spread * (first.unit + second.unit))
    const { repeats, tests } = this.allowance(contrast, share, columns)
    const plain = { t: gap / Math.sqrt(variance * repeats), freedom: (first.rows + second.rows) / repeats - 2 }
    const margins = [plain, ...tests].map(({ t, freedom }) =>
      freedom >= 1 ? sign * t - studentQuantile(1 - level, freedom) : NaN,
    )
    return Math.min(...margins) > 0 ? { luck: luckPast(margins[0]) / Math.abs(plain.t), repeats } : null
  }

  /** Rows in groups or in time count for less, and must also pass the test that Explore gives a column. */
  private allowance(contrast: Contrast, share: number, columns: string[]): { repeats: number; tests: LinkTest[] } {
    const independent = { repeats: 1, tests: [] }
    if (!this.dependence) return independent
    const { groups, time, layout } = this.dependence
    const values = contrast.map((side) => side - share || 0)
    if (groups && columns.every((column) => groups.named.includes(column))) return independent
    if (groups && (!time || isFixedBy(groups.keys, values))) {
      const countOn = (side: number): number =>
        totalsBy(
          groups.keys,
          contrast.map((own) => Number(own === side)),
        ).filter(Boolean).length
      const test = clusteredTest(groups.keys, contrast, layout.targets, layout.weights)
      return {
        repeats: designEffect(clumpingOfNumber(groups.keys, values), groups.likeness),
        tests: [Math.min(countOn(0), countOn(1)) < FEWEST.groups ? { t: 0, freedom: 0 } : test],
      }
    }
    if (!time) return independent
    const { timeline, carry, levels, news } = time
    return {
      repeats: effectInTime(timeline, values, levels),
      tests: [testOfNews(timeline, newsOf(timeline, values, carry), news)],
    }
  }
}
