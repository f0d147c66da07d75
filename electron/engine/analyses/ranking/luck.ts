import { range, sharedFloats, spans } from '../../compute/arrays'
import { fTest } from '../../compute/distributions'
import type { Executor, Phase } from '../../compute/executor'
import { addProducts } from '../../compute/kernels'
import { quantile } from '../../compute/order'
import { generatorFor, shuffle } from '../../compute/random'
import type { Table } from '../../compute/table'
import { matrix, part, rowOf, scoped, zeros, type Matrix } from '../../compute/workspace'
import { adjustedStrength, type Association } from '../../matrix/association'
import { gather, type Layout } from '../../matrix/layout'
import { momentsOf, type SummarisedColumn } from '../../matrix/summaries'
import type { Survey } from '../../matrix/survey'

const CONFIDENCE = 0.95
const FEWEST_ROWS_FOR_BOUND = 5000
const SHUFFLES = { fewest: 200, most: 1000, cells: 4e5, products: 2e8 }
const PANEL_COLUMNS = 64

/** What the strongest of all features reaches by luck alone, one time in twenty. */
export interface Luck {
  line: number
  /** A column with many blanks, or many levels, is luckier, and so has a higher line of its own. */
  lineFor(association: Association, adjustedFor?: number): number
}

type Tested = SummarisedColumn & { n: number; mean: number; xx: number }
type Note = (shuffle: number, share: number, n: number, degrees: number) => void

/** Paulson's approximation of the F test as a normal score, on which columns of any rows and levels compare. */
function scoreOf(share: number, n: number, degrees: number): number {
  const freedom = n - 1 - degrees
  const root = Math.cbrt((share * freedom) / (Math.max(1 - share, Number.EPSILON) * degrees))
  const a = 2 / (9 * degrees)
  const b = 2 / (9 * freedom)
  return ((1 - b) * root - (1 - a)) / Math.sqrt(a + b * root * root)
}

/** For so many rows and degrees of freedom, the lowest |r| or η whose square `isBeyond` luck. */
function linesWhere(
  isBeyond: (share: number, n: number, degrees: number) => boolean,
): (n: number, degrees: number) => number {
  const known = new Map<string, number>()
  return (n, degrees) => {
    let share = known.get(`${n} ${degrees}`)
    if (share === undefined) {
      share = 1
      for (let step = 0.5; step > 1e-14; step /= 2) if (isBeyond(share - step, n, degrees)) share -= step
      known.set(`${n} ${degrees}`, share)
    }
    return Math.sqrt(share)
  }
}

/** `targets` has a row for each shuffle, and then one for the squares of each. */
function tryNumbers(table: Table, layout: Layout, sources: Tested[], targets: Matrix, note: Note): void {
  const [count, rows] = [targets.rows / 2, targets.columns]
  const gappy = sources.filter(({ n }) => n < rows)
  const [values, present] = [matrix(sources.length, rows), matrix(gappy.length, rows)]
  sources.forEach((source, j) => {
    const [own, row] = [gather(table, layout, source.column), rowOf(values, j)]
    for (let i = 0; i < rows; i++) row[i] = Number.isNaN(own[i]) ? 0 : own[i] - source.mean
    if (source.n < rows) rowOf(present, gappy.indexOf(source)).set(own.map((value) => Number(!Number.isNaN(value))))
  })
  const [products, sums] = [matrix(sources.length, count, zeros), matrix(gappy.length, 2 * count, zeros)]
  addProducts(products, values, part(targets, 0, count))
  if (gappy.length) addProducts(sums, present, targets)
  sources.forEach((source, j) => {
    const { n, xx } = source
    const [xy, own] = [rowOf(products, j), n < rows && rowOf(sums, gappy.indexOf(source))]
    for (let s = 0; s < count; s++) {
      const yy = own ? own[count + s] - own[s] ** 2 / n : 1
      if (yy > 1e-12) note(s, Math.min(1, xy[s] ** 2 / (xx * yy)), n, 1)
    }
  })
}

function tryCategory(table: Table, layout: Layout, { column, levels, n }: Tested, targets: Matrix, note: Note): void {
  const blank = levels ?? 0
  const codes = Int32Array.from(gather(table, layout, column), (code) => (Number.isNaN(code) ? blank : code))
  const [sizes, sums] = [new Int32Array(blank + 1), new Float64Array(blank + 1)]
  for (const code of codes) sizes[code]++
  const used = range(0, blank + 1).filter((level) => sizes[level])
  for (let s = 0; s < targets.rows / 2; s++) {
    const y = rowOf(targets, s)
    let [total, squares, between] = [0, 0, 0]
    sums.fill(0)
    for (let i = 0; i < codes.length; i++) {
      sums[codes[i]] += y[i]
      squares += y[i] * y[i]
    }
    for (const level of used) {
      total += sums[level]
      between += sums[level] ** 2 / sizes[level]
    }
    const yy = squares - total ** 2 / n
    if (yy > 1e-12) note(s, Math.max(0, between - total ** 2 / n) / yy, n, used.length - 1)
  }
}

/** For each shuffle of a target whose squares add up to 1: the largest r², and the largest score. */
export function tryShuffles(
  table: Table,
  { layout, shuffles }: { layout: Layout; shuffles: Float64Array },
  sources: Tested[],
): Record<'square' | 'score', Float64Array> {
  const rows = layout.targets.length
  const count = shuffles.length / rows
  const targets = matrix(2 * count, rows)
  for (let s = 0; s < count; s++) {
    const [own, squares] = [rowOf(targets, s), rowOf(targets, count + s)]
    for (let i = 0; i < rows; i++) squares[i] = (own[i] = shuffles[s * rows + i]) ** 2
  }
  const [square, score] = [new Float64Array(count), new Float64Array(count).fill(-Infinity)]
  const note: Note = (s, share, n, degrees) => {
    if (degrees === 1) square[s] = Math.max(square[s], share)
    score[s] = Math.max(score[s], scoreOf(share, n, degrees))
  }
  const numbers = sources.filter(({ levels }) => levels === null)
  for (let from = 0; from < numbers.length; from += PANEL_COLUMNS)
    scoped(() => tryNumbers(table, layout, numbers.slice(from, from + PANEL_COLUMNS), targets, note))
  for (const source of sources) if (source.levels !== null) tryCategory(table, layout, source, targets, note)
  return { square, score }
}

const isTested = ({ effectiveRows, degrees, share }: Association): boolean => share >= 0 && effectiveRows > degrees + 1

function luckFrom(line: number, rootFor: ReturnType<typeof linesWhere>): Luck {
  return {
    line,
    lineFor(association, adjustedFor = association.effectiveRows) {
      if (!isTested(association)) return 1
      const { effectiveRows, degrees, isCategory } = association
      const root = rootFor(effectiveRows, degrees)
      return isCategory ? adjustedStrength(root ** 2, adjustedFor, degrees) : root
    },
  }
}

/** The p-value below which one of so many features is beyond luck. */
export function levelFor(tested: number): number {
  return 1 - CONFIDENCE ** (1 / Math.max(1, tested))
}

/** Šidák's bound: where all features, were they independent, would stay below with the stated confidence. */
export function boundFor(tested: number, rows: number): Luck {
  const level = levelFor(tested)
  const rootFor = linesWhere((share, n, degrees) => (fTest(share, degrees, 1 - share, n - 1 - degrees) ?? 1) < level)
  return luckFrom(rootFor(rows, 1), rootFor)
}

/** `associations` has an entry for each of the survey's features. */
export async function luckOf(
  executor: Executor,
  found: Survey,
  associations: Association[],
  phase: Phase,
): Promise<Luck> {
  const { layout, summaries, features } = found
  const rows = layout.targets.length
  const { meanX, xx, effectiveRows } = momentsOf(summaries, found.target.cell, [0])
  // The shuffles take all rows to count alike.
  if (rows >= FEWEST_ROWS_FOR_BOUND || layout.weights)
    return boundFor(associations.filter(isTested).length, effectiveRows)
  const sources = features.flatMap((source, j) => {
    const { n, meanX, xx } = associations[j].moments
    return isTested(associations[j]) ? { ...source, n, mean: meanX, xx } : []
  })
  const affordable = Math.min(SHUFFLES.most, SHUFFLES.cells / rows, SHUFFLES.products / (rows * sources.length))
  const count = Math.max(SHUFFLES.fewest, Math.floor(affordable))
  const [targets, generator] = [layout.targets.map((value) => (value - meanX) / Math.sqrt(xx)), generatorFor(1)]
  const shuffles = sharedFloats(count * rows)
  for (let s = 0; s < count; s++) shuffles.set(shuffle(targets, generator), s * rows)
  const batches = spans(sources.length, Math.min(16, sources.length / PANEL_COLUMNS)).map((i) => sources.slice(...i))
  const parts = await executor.map(tryShuffles, { layout, shuffles }, batches, phase)
  const percentile = (figure: 'square' | 'score'): number =>
    quantile(
      Float64Array.from({ length: count }, (_, s) => Math.max(...parts.map((own) => own[figure][s]))).sort(),
      CONFIDENCE,
    )
  const bar = percentile('score')
  const rootFor = linesWhere((share, n, degrees) => scoreOf(share, n, degrees) > bar)
  return luckFrom(Math.sqrt(percentile('square')) || rootFor(rows, 1), rootFor)
}
