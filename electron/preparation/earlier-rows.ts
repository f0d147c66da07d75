// LAG, MOVINGMEAN and CARRYOVER. They follow the dates, within each series, whatever the order of the rows.
import { periodOf, type Clock } from '@shared/clock'
import { withSubperiod } from '@shared/part-of-year'
import type { Earlier } from '@shared/expression/expression'
import type { History, RowOrder } from '@shared/steps/row-order'
import { sum } from '../engine/compute/arrays'
import { keysOf, signaturesOf } from '../engine/compute/keys'
import { holdsWords } from '../engine/compute/table'
import { clockFor } from '../engine/matrix/clock'
import { levelKey } from '../prediction/features'
import type { Draft } from './draft'

type Tail = History['tails'][number][number]

/** Dates are even if this share of the steps within a series are a whole number of periods, and that share just one. */
const EVEN = { whole: 0.9, single: 0.4, within: 0.2 }

export function wholeOf(
  { chunkSizes }: Pick<Draft, 'chunkSizes'>,
  read: (chunk: number) => Float64Array,
): Float64Array {
  const values = new Float64Array(sum(chunkSizes))
  chunkSizes.forEach((_, chunk) => values.set(read(chunk), chunk * chunkSizes[0]))
  return values
}

/**
 * Of one series, whose `values` are at these `periods`: what the function gives at each, as `base` + `share` × the
 * row's own value. A blank is no value; carry-over takes it as 0.
 */
function formsOver({ how, size }: Earlier, periods: number[], values: number[]): { base: number; share: number }[] {
  let [from, total, count, stock] = [0, 0, 0, 0]
  const take = (at: number, sign: number): void => {
    if (!Number.isNaN(values[at])) [total, count] = [total + sign * values[at], count + sign]
  }
  return periods.map((period, at) => {
    if (how === 'carry') {
      const base = at ? stock * size ** (period - periods[at - 1]) : 0
      stock = base + (values[at] || 0)
      return { base, share: 1 }
    }
    if (at) take(at - 1, 1)
    for (; from < at && periods[from] < period - size + 0.5; from++) take(from, -1)
    if (how === 'lag') return { base: periods[from - 1] > period - size - 0.5 ? values[from - 1] : NaN, share: 0 }
    const share = Number(!Number.isNaN(values[at]))
    const known = period - periods[0] > size - 1.5 ? count + share : NaN
    return { base: count ? total / known : 0 / known, share: share / known }
  })
}

/** A draft's rows in time. A cell is one series at one moment; its value is the mean of its rows'. A row that an earlier step left out has no date. */
export class EarlierRows {
  private readonly cellOf: Int32Array
  /** By series: its key, and its cells' moments. */
  private readonly series: { key: string; firstCell: number; moments: number[] }[] = []
  private readonly clock: Clock | null
  private readonly tails: History['tails'] = []

  /** New rows carry on from the `history` of a project's. */
  constructor(
    draft: Draft,
    order: RowOrder,
    private readonly history?: History,
  ) {
    const read = (name: string): Float64Array => wholeOf(draft, draft.need(name).read)
    const dates = order.subperiod
      ? withSubperiod(read(order.column), read(order.subperiod), order.opening)
      : read(order.column)
    const dropped = wholeOf(draft, (chunk) => {
      const tests = draft.filters.map((filter) => filter(chunk, chunk * draft.chunkSizes[0]))
      return new Float64Array(draft.chunkSizes[chunk]).map((_, row) => Number(tests.some((drops) => drops(row))))
    })
    const times = dates.map((date, row) => (dropped[row] ? NaN : date))
    const keys = order.series.map((name) => {
      const { column, levels } = draft.need(name)
      const words = holdsWords(column) ? levels().map(levelKey) : null
      // Two spellings of one word are one series.
      const codes = new Map(words?.map((word, code) => [word, code]))
      return { words, values: read(name).map((cell) => (words ? (codes.get(words[cell]) ?? NaN) : cell)) }
    })
    const moments = keysOf(times.map((time) => (Number.isNaN(time) ? -Infinity : time)))
    const owners = keysOf(
      signaturesOf(
        times.length,
        keys.map(({ values }) => values),
      ),
    )
    const cells = keysOf(
      times.map((time, row) =>
        Number.isNaN(time) ? Infinity : owners.keyOf[row] * moments.sizes.length + moments.keyOf[row],
      ),
    )
    this.cellOf = cells.keyOf
    const rowOf = new Int32Array(cells.sizes.length)
    cells.keyOf.forEach((cell, row) => (rowOf[cell] = row))
    rowOf.forEach((row, cell) => {
      if (Number.isNaN(times[row])) return
      if (!cell || owners.keyOf[row] !== owners.keyOf[rowOf[cell - 1]]) {
        const key = JSON.stringify(keys.map(({ words, values }) => (words ? words[values[row]] : values[row])))
        this.series.push({ key, firstCell: cell, moments: [] })
      }
      this.series[this.series.length - 1].moments.push(times[row])
    })
    const { column } = draft.need(order.subperiod ?? order.column)
    this.clock = history ? history.clock : this.ifEven(clockFor(times, column, !!order.subperiod))
  }

  private ifEven(clock: Clock): Clock | null {
    const steps = this.series.flatMap(({ moments }) =>
      moments.slice(1).map((moment, at) => periodOf(clock, moment) - periodOf(clock, moments[at])),
    )
    const shareOf = (nearest: (step: number) => number): number =>
      steps.filter((step) => Math.abs(step - nearest(step)) <= EVEN.within).length / steps.length
    return shareOf(Math.round) >= EVEN.whole && shareOf(() => 1) >= EVEN.single ? clock : null
  }

  /** What later rows will need, once every function has been worked out. */
  get left(): History {
    return { clock: this.clock, tails: this.tails }
  }

  /** One function on every row. `place` is its own among those of the formula. */
  over(node: Earlier, place: number, operand: Float64Array): Float64Array {
    const { cellOf, clock } = this
    const cells = 1 + cellOf.reduce((a, b) => Math.max(a, b), 0)
    const [totals, counts, bases, shares] = [0, 0, NaN, 0].map((start) => new Float64Array(cells).fill(start))
    operand.forEach((value, row) => Number.isNaN(value) || ((totals[cellOf[row]] += value), counts[cellOf[row]]++))
    const before = new Map(this.history?.tails[place]?.map((tail) => [tail.key, tail]))
    this.tails[place] = this.series.map(({ key, firstCell, moments: own }): Tail => {
      const tail = before.get(key) ?? { moments: [], values: [] }
      const earlier = tail.moments.filter((moment) => moment < own[0])
      const moments = [...earlier, ...own]
      const values = [
        ...earlier.map((_, at) => tail.values[at] ?? NaN),
        ...own.map((_, at) => totals[firstCell + at] / counts[firstCell + at]),
      ]
      const forms = formsOver(
        node,
        moments.map((moment, at) => (clock ? periodOf(clock, moment) : at)),
        values,
      )
      forms
        .slice(earlier.length)
        .forEach(({ base, share }, at) => ([bases[firstCell + at], shares[firstCell + at]] = [base, share]))
      const last = forms.length - 1
      const kept = node.how === 'carry' ? [forms[last].base + (values[last] || 0)] : values.slice(-node.size)
      return {
        key,
        moments: moments.slice(-kept.length),
        values: kept.map((value) => (Number.isNaN(value) ? null : value)),
      }
    })
    return operand.map((value, row) => {
      const [base, share] = [bases[cellOf[row]], shares[cellOf[row]]]
      // A blank beside others of its moment takes their mean.
      const own = Number.isNaN(value) ? totals[cellOf[row]] / counts[cellOf[row]] || 0 : value
      const result = base + share * own
      return Number.isFinite(result) ? result : NaN
    })
  }
}
