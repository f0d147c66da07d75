import type { Condition, Segment, Segments, SegmentSpec } from '@shared/segments'
import { sum } from '../../compute/arrays'
import { Z_95 } from '../../compute/distributions'
import type { Executor } from '../../compute/executor'
import type { Table } from '../../compute/table'
import { chooseColumns } from '../../matrix/columns'
import { gather, type Layout } from '../../matrix/layout'
import { sampleLayout } from '../../matrix/sample'
import { foldedRows } from '../../validation/folds'
import { reservedBy, splitFor } from '../../validation/split'
import { binColumn, conditionOf } from './bins'
import { searchedColumns } from './columns'
import { Confirmation, sideOf, type Contrast } from './confirm'
import { Deviations } from './deviations'
import { halve } from './halves'
import { membersOf } from './members'
import { Search } from './search'

const MOST_SEGMENTS = 5
/** The search ends at the second suggestion that fails, so noise gets two tests, each at the level of a segment. */
const MOST_FAILURES = 2
const LEVELS = { segment: 0.02, condition: 0.05 }
const SEARCHED = { cells: 2e6, mostRows: 100_000 }
/** Two segments that share this much of their rows, taken together, are one. */
const ALIKE = 0.4
/** In a long table, anything is confirmed. A segment must have this share of the first one's merit. */
const WORTH_TELLING = 0.02

type Reader = (conditions: readonly Condition[]) => Uint8Array

function readerOf(table: Table, layout: Layout): Reader {
  const read = new Map<number, Float64Array>()
  const valuesOf = (column: number): Float64Array => {
    const values = read.get(column) ?? gather(table, layout, column)
    read.set(column, values)
    return values
  }
  return (conditions) => membersOf(table, conditions, layout.targets.length, valuesOf)
}

function areAlike(a: Uint8Array, b: Uint8Array): boolean {
  let [both, either] = [0, 0]
  for (let i = 0; i < a.length; i++) {
    both += a[i] & b[i]
    either += a[i] | b[i]
  }
  return both >= ALIKE * either
}

const columnsOf = (conditions: Condition[]): string[] => [...new Set(conditions.map(({ column }) => column))]

/** A condition is needed if the rows that it alone keeps out differ from the segment. The others go, the last first. */
function needed(conditions: Condition[], sign: number, confirmation: Confirmation, read: Reader): Condition[] {
  if (conditions.length === 1) return conditions
  const members = read(conditions)
  const needless = conditions.findLastIndex(({ column }, at) => {
    const wider = read(conditions.toSpliced(at, 1))
    const contrast: Contrast = new Float64Array(members).map((member, place) => (wider[place] ? member : NaN))
    return !confirmation.differs(contrast, [column], sign, LEVELS.condition)
  })
  return needless < 0 ? conditions : needed(conditions.toSpliced(needless, 1), sign, confirmation, read)
}

/** A segment's figures on the confirming rows; null if they do not bear it out. */
function confirmed(
  conditions: Condition[],
  sign: number,
  confirmation: Confirmation,
  members: Uint8Array,
): Omit<Segment, 'rows'> | null {
  const [contrast, columns] = [new Float64Array(members), columnsOf(conditions)]
  const difference = confirmation.differs(contrast, columns, sign, LEVELS.segment)
  if (!difference || !confirmation.differs(contrast, columns, sign, LEVELS.condition, confirmation.deviations.left))
    return null
  const { targets, weights } = confirmation.layout
  const [{ mean, own, rows }, { mean: others }] = [1, 0].map((side) => sideOf(contrast, side, targets, weights))
  if (Math.sign(mean - others) !== sign) return null
  const margin = Z_95 * Math.sqrt(own * difference.repeats)
  return { conditions, columns, mean: mean - difference.luck * (mean - others), margin, others, confirmedOn: rows }
}

/** The groups of rows whose target stands out most. Half of the rows suggest them; the others confirm and measure them. */
export async function findSegments(executor: Executor, spec: SegmentSpec): Promise<Segments> {
  const { table } = executor
  const split = splitFor(executor, spec, spec.validation)
  const chosen = chooseColumns(table, spec, undefined, reservedBy(split))
  const { layout } = foldedRows(executor, chosen.target)
  const { suggesting, confirming, canConfirm } = halve(table, chosen.target, layout, split)
  const { response, rows } = chosen.target
  const result: Segments = { target: spec.target, response, split, rows, segments: [], notices: chosen.notices }
  if (Math.min(suggesting.targets.length, confirming.targets.length) < 2) return result

  const { columns, notices } = await searchedColumns(executor, spec, chosen, { all: layout, suggesting })
  const sample = sampleLayout(suggesting, Math.min(SEARCHED.mostRows, SEARCHED.cells / columns.length))
  const binned = columns.filter(canConfirm).map((column) => binColumn(table, sample, column))
  const [deviations, confirmation] = [new Deviations(sample), new Confirmation(table, confirming, split)]
  const [inSample, inConfirming, inAll] = [sample, confirming, layout].map((own) => readerOf(table, own))
  const [tried, kept]: Uint8Array[][] = [[], []]
  let [failures, firstMerit] = [0, 0]
  while (result.segments.length < MOST_SEGMENTS && failures < MOST_FAILURES) {
    const search = new Search(deviations, chosen.features.length)
    const next = search
      .suggestions(binned)
      .values()
      .filter(({ merit }) => merit > WORTH_TELLING * firstMerit)
      .map((one) => ({ ...one, conditions: search.rounded(one).map((clause) => conditionOf(table, clause)) }))
      .map((one) => ({ ...one, members: inSample(one.conditions) }))
      .find(({ members }) => !tried.some((other) => areAlike(members, other)))
    if (!next) break
    const conditions = needed(next.conditions, next.sign, confirmation, inConfirming)
    const members = inConfirming(conditions)
    const isNew = !kept.some((other) => areAlike(members, other))
    const segment = isNew && confirmed(conditions, next.sign, confirmation, members)
    tried.push(next.members)
    deviations.allowFor(segment ? inSample(conditions) : next.members)
    if (!segment) {
      failures++
      continue
    }
    firstMerit ||= next.merit
    kept.push(members)
    confirmation.deviations.allowFor(members)
    result.segments.push({ ...segment, rows: sum(inAll(conditions)) })
  }
  return { ...result, notices }
}
