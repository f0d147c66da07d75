// The luck line, p-values and intervals of rows that are in groups or in time.
import type { Correlation } from '@shared/correlation'
import { isDependent, type RowSplit } from '@shared/split'
import { spans } from '../../compute/arrays'
import { finiteOrNull, fTest, studentQuantile, Z_95 } from '../../compute/distributions'
import type { Executor, Phase } from '../../compute/executor'
import { keysOf, type Keys } from '../../compute/keys'
import { holdsWords, type Table } from '../../compute/table'
import type { Association } from '../../matrix/association'
import { gather, type Layout } from '../../matrix/layout'
import { unitsOf } from '../../matrix/row-keys'
import { timelineOf, type Timeline } from '../../matrix/timeline'
import { ownersOf } from '../level-facts'
import { testsIn } from './correlation'
import { boundFor, levelFor } from './luck'
import * as time from './persistence'
import { centred } from '../../compute/centring'
import { clumpingOfLevels, clumpingOfNumber, clusteredTest, designEffect, likenessIn, type LinkTest } from './repeats'

/** Series with fewer moments than this, on average, are too short to follow one by one. */
const SHORTEST_SERIES = 8
/** A column that keeps its series' first value in this share of the rows is a fact about the series. */
const CONSTANT = 0.95
/** From this design effect up, a few levels differ enough for their facts to count for less. */
const LEVELS_DIFFER = 2

export interface DependenceJob {
  layout: Layout
  /** In time order, the series; null if there is only one. */
  groups: { keys: Keys; likeness: number; named: string[] } | null
  time: { timeline: Timeline; carry: number; levels: time.Persistence; news: time.Persistence } | null
}

/** What one column's rows are worth. */
export interface Allowance {
  /** How many of them tell as much as one independent row. */
  repeats: number
  /** A number column's own test. `decides`: it is surer than the count of rows, so the luck line gives way to it. */
  test: (LinkTest & { decides: boolean }) | null
}

function isConstantWithin({ keyOf, sizes }: Keys, values: Float64Array): boolean {
  const firsts = new Float64Array(sizes.length).fill(NaN)
  let [repeats, changes] = [0, 0]
  values.forEach((value, i) => {
    if (Number.isNaN(firsts[keyOf[i]])) firsts[keyOf[i]] = value
    else if (!Number.isNaN(value) && ++repeats && value !== firsts[keyOf[i]]) changes++
  })
  const usual = firsts.find((value) => !Number.isNaN(value))
  return changes <= (1 - CONSTANT) * repeats && firsts.some((value) => value !== usual && !Number.isNaN(value))
}

function allowanceFor(context: DependenceJob, values: Float64Array, isWords: boolean): Allowance {
  const { layout, groups } = context
  if (groups && (!context.time || isConstantWithin(groups.keys, values))) {
    const { keys, likeness } = groups
    const clumping = isWords ? clumpingOfLevels(keys, values) : clumpingOfNumber(keys, centred(values))
    const test = isWords ? null : { ...clusteredTest(keys, values, layout.targets, layout.weights), decides: false }
    return { repeats: designEffect(clumping, likeness), test }
  }
  if (!context.time) return { repeats: 1, test: null }
  const { timeline, carry, levels, news } = context.time
  if (isWords) {
    const atOnce = designEffect(clumpingOfLevels(timeline.moments, values), levels.likeness)
    const inARow = time.serialEffect(timeline, time.recurrencesOf(timeline, values), levels.autocorrelations)
    return { repeats: atOnce * inARow, test: null }
  }
  const test = time.testOfNews(timeline, time.newsOf(timeline, values, carry), news)
  return { repeats: time.effectInTime(timeline, values, levels), test: { ...test, decides: true } }
}

export function allowancesFor(table: Table, context: DependenceJob, columns: number[]): Allowance[] {
  return columns.map((column) =>
    context.groups?.named.includes(table.columns[column].name)
      ? { repeats: 1, test: null }
      : allowanceFor(context, gather(table, context.layout, column), holdsWords(table.columns[column])),
  )
}

export function dependenceOf(table: Table, layout: Layout, split: RowSplit): DependenceJob {
  const { targets } = layout
  const groupsOf = (keys: Keys, named: string[] = []): DependenceJob['groups'] =>
    keys.sizes.length > 1 ? { keys, likeness: likenessIn(keys, centred(targets)), named } : null
  if (split.kind === 'group') return { layout, groups: groupsOf(unitsOf(table, layout, split)), time: null }
  const bySeries = timelineOf(table, layout, split)
  const isLong = bySeries.times.length >= SHORTEST_SERIES * bySeries.series.sizes.length
  const timeline = isLong ? bySeries : timelineOf(table, layout, { ...split, series: [] })
  const carry = time.carryOf(timeline, targets)
  const [levels, news] = [targets, time.newsOf(timeline, targets, carry)].map((own) =>
    time.persistenceOf(timeline, own),
  )
  return { layout, groups: groupsOf(bySeries.series, split.series), time: { timeline, carry, levels, news } }
}

/** Picking one column after another sorts the rows once. */
const contexts = new WeakMap<Layout, { split: RowSplit; context: DependenceJob }>()

function knownContext(table: Table, layout: Layout, split: RowSplit): DependenceJob {
  let known = contexts.get(layout)
  if (known?.split !== split) contexts.set(layout, (known = { split, context: dependenceOf(table, layout, split) }))
  return known.context
}

/** Where no groups were found: the worth of each column that is a fact about the few levels of an `owner`. */
export function factAllowances(
  table: Table,
  layout: Layout,
  split: RowSplit,
  columns: number[],
): ((Allowance & { owner: number }) | null)[] {
  if (isDependent(split) || !split.automatic) return columns.map(() => null)
  const byOwner = new Map<number, DependenceJob>()
  const contextOf = (owner: number): DependenceJob => {
    const keys = keysOf(gather(table, layout, owner).map((code) => (Number.isNaN(code) ? -1 : code)))
    return { layout, groups: { keys, likeness: likenessIn(keys, centred(layout.targets)), named: [] }, time: null }
  }
  return ownersOf(table, layout, columns).map((owner, at) => {
    if (owner === undefined) return null
    const context = byOwner.get(owner) ?? contextOf(owner)
    byOwner.set(owner, context)
    const [allowance] = allowancesFor(table, context, [columns[at]])
    return allowance.repeats < LEVELS_DIFFER ? null : { ...allowance, owner }
  })
}

/** Null if each of the column's rows counts in full. */
export function allowanceOf(
  { table }: Pick<Executor, 'table'>,
  layout: Layout,
  split: RowSplit,
  column: number,
): Allowance | null {
  return isDependent(split)
    ? allowancesFor(table, knownContext(table, layout, split), [column])[0]
    : factAllowances(table, layout, split, [column])[0]
}

/** The p-value of the link between some numbers, by place, and a target whose rows are in groups or in time. */
export function dependentPValue(table: Table, layout: Layout, split: RowSplit, values: Float64Array): number {
  const { t = 0, freedom = 0 } = allowanceFor(knownContext(table, layout, split), values, false).test ?? {}
  return (freedom > 0 ? fTest(Math.min(1e300, t * t), 1, freedom, freedom) : null) ?? 1
}

/** For many columns, on all threads. Null if the rows are independent. */
export async function allowances(
  executor: Executor,
  layout: Layout,
  split: RowSplit,
  columns: number[],
  phase: Phase,
): Promise<Allowance[] | null> {
  if (!isDependent(split)) return null
  const batches = spans(columns.length, 4 * executor.threads).map((span) => columns.slice(...span))
  return (await executor.map(allowancesFor, knownContext(executor.table, layout, split), batches, phase)).flat()
}

/** The association as that of so many independent rows. A few are always left, so that it can be judged. */
function thinned(association: Association, { repeats }: Allowance): Association {
  const { effectiveRows, degrees } = association
  return { ...association, effectiveRows: Math.min(effectiveRows, Math.max(degrees + 3, effectiveRows / repeats)) }
}

/** The size of a test's t. One that points the other way is no evidence for the correlation that is shown. */
function evidenceOf({ t }: LinkTest, { moments }: Association): number {
  return Math.max(0, t * Math.sign(moments.xy)) || 0
}

export function allowing(correlation: Correlation, association: Association, allowance: Allowance): Correlation {
  const counted = { ...correlation, ...testsIn(thinned(association, allowance)) }
  const [{ test }, r] = [allowance, correlation.pearson]
  if (!test || r === null || Math.abs(r) === 1) return counted
  if (!(test.freedom > 0)) return { ...counted, pValue: null, fStatistic: null }
  const t = Math.min(1e150, evidenceOf(test, association))
  const tested = { ...counted, pValue: fTest(t * t, 1, test.freedom, test.freedom), fStatistic: t * t }
  const reach = test.freedom > 1e6 ? Z_95 : studentQuantile(0.975, test.freedom)
  if (t > reach === Number(counted.ciLow) * Number(counted.ciHigh) > 0) return tested
  // The interval holds 0 exactly when the test does not reject it.
  const margin = (Math.abs(Math.atanh(r)) * reach) / t
  const [ciLow, ciHigh] = [-margin, margin].map((side) => finiteOrNull(Math.tanh(Math.atanh(r) + side)))
  return { ...tested, ciLow, ciHigh }
}

/** Each column's luck line, by Šidák's bound on its rows' worth, and the middle one of those lines. */
export function luckAllowing(
  associations: Association[],
  all: Allowance[],
  tested = associations.filter(({ share }) => share >= 0).length,
): { line: number; lines: number[] } {
  const bound = boundFor(tested, 0)
  const byRows = associations.map((association, j) => {
    const own = thinned(association, all[j])
    return bound.lineFor({ ...own, effectiveRows: Number(own.effectiveRows.toPrecision(2)) }, association.effectiveRows)
  })
  const lines = associations.map((association, j) => {
    const [{ test }, { strength }, line] = [all[j], association, byRows[j]]
    if (!test || !(test.freedom > 0)) return line
    const t = evidenceOf(test, association)
    const bar = studentQuantile(1 - (test.decides ? levelFor(tested) : levelFor(1)) / 2, test.freedom)
    if (t <= bar) return Math.max(line, strength)
    return test.decides ? Math.min(line, (strength * bar) / t) : line
  })
  const ofNumbers = lines.filter((_, j) => associations[j].share >= 0 && !associations[j].isCategory)
  const sorted = (ofNumbers.length ? ofNumbers : lines).toSorted((a, b) => a - b)
  return { line: sorted[sorted.length >> 1], lines }
}
