// Groups that no column names: rows that agree on many columns, each of which the others give away.
import type { RowSplit } from '@shared/split'
import { range, sum } from '../../compute/arrays'
import { addToSignatures, chanceOfSharing, keysOf, pairsIn, type Keys } from '../../compute/keys'
import { samplePositions } from '../../compute/random'
import { stepsOf } from '../../matrix/row-keys'
import { areAlike, beyondChance, CONSTANT, FEWEST_GROUPS, repeatsEnough } from './repeats'
import type { RowSample } from './row-sample'

const FEWEST_FACTS = 3
const [MOST_TRIED, MOST_COLUMNS] = [120, 40]
/** How many rows are asked whether their value comes again, and how many look for their closest fellow. */
const [GLANCES, PROBES] = [8, 32]
/** A chunk stands in for a sample if it has this many times its rows. */
const LARGER = 4
/** Some rows have no fellow, so at first a fact need agree only this far beyond chance. */
const LIKELY = 0.55
/** How many times over the facts tell the group. Columns that merely come in pairs of twins tell it twice. */
const LEAST_SURPRISE = 2.4

interface Repeating {
  column: number
  keys: Keys
  chance: number
}

/** Spares a column of measurements the sorting. */
function seemsToRepeat(values: Float64Array, rows: number[]): boolean {
  let misses = rows.length / 2
  return rows.every(
    (row) => values.indexOf(values[row]) < row || values.includes(values[row], row + 1) || --misses >= 0,
  )
}

/** The row that shares the most with this one. A rare value counts for more. */
function closestTo(row: number, columns: Repeating[], scores: Float64Array): number {
  scores.fill(0)
  for (const { keys } of columns) {
    const { keyOf, sizes } = keys
    const [key, worth] = [keyOf[row], Math.log(keyOf.length / sizes[keyOf[row]])]
    for (let other = 0; other < keyOf.length; other++) if (keyOf[other] === key) scores[other] += worth
  }
  scores[row] = -1
  let closest = 0
  for (let other = 1; other < scores.length; other++) if (scores[other] > scores[closest]) closest = other
  return closest
}

/** What repeats in a sample does in a larger chunk too, so a tall table's measurements need not be read whole. */
function mayRepeat({ table, rows }: RowSample, column: number): boolean {
  const chunk = table.chunkSizes.length >> 1
  const size = table.chunkSizes[chunk]
  return !chunk || size < LARGER * rows || seemsToRepeat(table.read(column, chunk), samplePositions(size, GLANCES))
}

function likelyFacts(sample: RowSample): Repeating[] {
  const glanced = samplePositions(sample.rows, GLANCES)
  const repeating = sample.columns
    .slice(0, MOST_TRIED)
    .filter((column) => mayRepeat(sample, column) && seemsToRepeat(sample.read(column), glanced))
    .slice(0, MOST_COLUMNS)
  if (repeating.length < FEWEST_FACTS) return []
  const columns = repeating
    .map((column) => ({ column, keys: sample.keysOf(column), chance: chanceOfSharing(sample.keysOf(column)) }))
    .filter(({ chance }) => chance < CONSTANT)
  const scores = new Float64Array(sample.rows)
  const pairs = samplePositions(sample.rows, PROBES).map((row) => [row, closestTo(row, columns, scores)])
  return columns.filter(({ keys: { keyOf }, chance }) => {
    const agreement = pairs.filter(([row, fellow]) => keyOf[row] === keyOf[fellow]).length / pairs.length
    return beyondChance(agreement, chance) >= LIKELY
  })
}

/** Copies of whole rows are no groups: shuffled folds already keep them together. */
function areCopies(sample: RowSample, { keyOf, sizes }: Keys): boolean {
  const last = new Int32Array(sizes.length)
  keyOf.forEach((key, row) => (last[key] = row))
  const isConstant = (values: Float64Array): boolean =>
    range(0, sample.rows).every((row) => Object.is(values[row], values[last[keyOf[row]]]))
  const columns = sample.columns.filter((column) => !sample.table.columns[column].identifier).slice(0, MOST_TRIED)
  return isConstant(sample.targets) && columns.every((column) => isConstant(sample.read(column)))
}

export function findFellows(sample: RowSample): RowSplit | null {
  for (let facts = likelyFacts(sample); facts.length >= FEWEST_FACTS;) {
    const signatures = new Float64Array(sample.rows)
    for (const { column } of facts) addToSignatures(signatures, sample.read(column), column)
    const groups = keysOf(signatures)
    const given = facts.filter(({ column, chance }) => {
      const others = keysOf(addToSignatures(signatures.slice(), sample.read(column), column, -1))
      return beyondChance(pairsIn(groups) / pairsIn(others), chance) >= CONSTANT
    })
    if (given.length < facts.length) {
      facts = given
      continue
    }
    const distinct = facts.filter((fact) => !facts.some((other) => restates(sample, fact, other)))
    const surprise = sum(facts.map(({ chance }) => Math.log(chance))) / Math.log(chanceOfSharing(groups))
    const areGroups = distinct.length >= FEWEST_FACTS - 1 && surprise >= LEAST_SURPRISE && repeatsEnough(sample, groups)
    if (!areGroups || !areAlike(groups, sample.targets) || areCopies(sample, groups)) break
    return { kind: 'group', column: null, facts: facts.map(({ column }) => sample.nameOf(column)) }
  }
  return null
}

/** It rises or falls with an earlier column, as a charge does with the minutes. */
function restates(sample: RowSample, { column }: Repeating, other: Repeating): boolean {
  if (other.column >= column) return false
  const values = new Float64Array(other.keys.sizes.length)
  sample.read(column).forEach((value, row) => (values[other.keys.keyOf[row]] = value))
  const { rises, falls } = stepsOf(values)
  return values.length >= FEWEST_GROUPS && (!rises || !falls)
}
