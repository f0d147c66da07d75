// What is offered to a fit in each stage of its growth. A candidate's price is its prior log-odds against.
import { sum } from '../../compute/arrays'
import { dot } from '../../compute/kernels'
import { scoped, zeros } from '../../compute/workspace'
import { addScores } from './design'
import type { Standing } from './evidence'
import type { Input } from './inputs'
import { sharpestJump, type Jump } from './jumps'
import { curveOf, jumpOf, PAIR_SIZE, pairGrid, pairOf, type Cut, type Part } from './parts'
import type { Plan } from './plan'
import { columnGain, rankPairs, wavesAfforded } from './ranking'
import { interpolate } from './sum'
import { join, leave, MOST_TERMS, rescore, termsOf, type Member, type System } from './system'
import type { Candidate } from './trial'
import { wavesOf } from './waves'

const MOST_PAIRS = 30
const PAIRS_OFFERED = 16
const COLUMNS_OFFERED = 20
const JUMPS_OFFERED = 12
/** The log-odds against a table's having any pair, and how fast they fall with the pairs found. */
const PAIR_PRICE = 2
const PAIR_DISCOUNT = 1.8
const LEAST_PRICE = 1
const COLUMN_PRICE = 2
const JUMP_PRICE = 1
/** A rough gain may fall this far short of the price, and the candidate still be tried. */
const SLACK = 3
/** A pair gets twice the knots once it uses this share of its terms' freedom. */
const FULL_SHARE = 0.35
const FINEST_PAIR = 24

type Offer = Candidate & { promise: number }

const isOn = ({ inputs }: Part, ...columns: Input[]): boolean =>
  inputs.length === columns.length && columns.every((input) => inputs.includes(input))
const hasCurve = ({ members }: System, input: Input): boolean => members.some((member) => isOn(member, input))
const pairsIn = ({ members }: System): Member[] => members.filter(({ inputs, size }) => inputs.length === 2 && size)
const bestOf = (offers: Offer[], most: number): Offer[] =>
  offers
    .filter(({ promise }) => promise > -SLACK)
    .sort((a, b) => b.promise - a.promise)
    .slice(0, most)

/** Each input's share of the standard deviations of all parts. */
function strengthsOf(system: System): (input: Input) => number {
  const strengths = new Map<Input, number>()
  for (const member of system.members) {
    const spread = scoped(() => {
      const scores = zeros(system.rows)
      addScores(scores, member.design, termsOf(system.coefficients, member))
      return Math.sqrt(dot(scores, scores))
    })
    for (const input of member.inputs) strengths.set(input, (strengths.get(input) ?? 0) + spread)
  }
  const total = sum([...strengths.values()]) || 1
  return (input) => (strengths.get(input) ?? 0) / total
}

/** Half of the prior is spread evenly, and half goes to columns that matter already. */
function pairCandidates(system: System, plan: Plan): Candidate[] {
  const strengthOf = strengthsOf(system)
  const inputs = plan.inputs
    .filter(({ column }) => !plan.directions?.has(column))
    .sort((a, b) => strengthOf(b) - strengthOf(a))
    .slice(0, wavesAfforded(system.rows))
  const taken = pairsIn(system)
  if (plan.withoutPairs || inputs.length < 2 || taken.length >= MOST_PAIRS) return []
  const surprise = ([a, b]: Input[]): number =>
    -Math.log(1 / (inputs.length * (inputs.length - 1)) + strengthOf(a) * strengthOf(b))
  return rankPairs(system, inputs)
    .filter(({ gain }) => gain > -SLACK)
    .map(({ inputs: pair, gain }) => ({ pair, promise: gain - surprise(pair) }))
    .sort((a, b) => b.promise - a.promise)
    .slice(0, PAIRS_OFFERED + taken.length)
    .filter(({ pair }) => !taken.some((member) => isOn(member, ...pair)))
    .slice(0, PAIRS_OFFERED)
    .map(({ pair }) => ({
      isInTurn: true,
      parts() {
        if (pairsIn(system).length >= MOST_PAIRS) return []
        const absent = pair.filter((input) => !hasCurve(system, input))
        return [...absent.map((input) => curveOf(input, PAIR_SIZE)), pairOf(pair, PAIR_SIZE)]
      },
      price: () =>
        Math.max(LEAST_PRICE, surprise(pair) + PAIR_PRICE - PAIR_DISCOUNT * Math.log(1 + pairsIn(system).length)),
    }))
}

/** Columns that were screened out, but follow what is left now. */
function columnCandidates(system: System, { inputs, sizeOf }: Plan): Candidate[] {
  const present = new Set(system.members.flatMap((member) => member.inputs))
  const price = COLUMN_PRICE + Math.log(inputs.length / (1 + present.size))
  const offers = inputs
    .filter((input) => !present.has(input))
    .map((input) => ({
      promise: columnGain(system, input) - price,
      parts: () => [curveOf(input, sizeOf(input))],
      price: () => price,
    }))
  return bestOf(offers, COLUMNS_OFFERED)
}

const hasCut = ({ members }: System, input: Input, [below, above]: Cut, ...others: Input[]): boolean =>
  members.some(
    (member) =>
      !member.size &&
      isOn(member, input, ...others) &&
      member.grids.some(({ column, points }) => column === input.column && points[0] === below && points[1] === above),
  )

/** The sharpest jump along a number within one level of another column, or in proportion to it. */
function jumpAcross(system: System, input: Input, other: Input): Jump | undefined {
  const grid = pairGrid(other)
  const tables =
    grid.isCategory || other.distinct.length === 2
      ? [...grid.points.keys()].map((own) => grid.shares.map((_, cell) => Number(cell === own)))
      : wavesOf(other, grid).flatMap(({ kind, values }) => (kind === 'line' ? [values] : []))
  const factorsOf = (table: Float64Array): Float64Array => grid.positions.map((at) => interpolate(table, at))
  return tables
    .flatMap((table) => sharpestJump(system, input, factorsOf(table)) ?? [])
    .sort((a, b) => b.gain - a.gain)[0]
}

/** Jumps in single columns, and along either side of each pair. */
function jumpCandidates(system: System, plan: Plan): Candidate[] {
  const canJump = ({ levels, distinct }: Input): boolean => levels === null && distinct.length > 2
  const numbers = plan.inputs.filter((input) => canJump(input) && hasCurve(system, input))
  const offer = (input: Input, { cut, gain }: Jump, choices: number, other?: Input): Offer => {
    const price = Math.log(choices * Math.min(input.distinct.length, 50)) + JUMP_PRICE
    const parts = (): Part[] => [
      ...(hasCut(system, input, cut) ? [] : [jumpOf(input, cut)]),
      ...(other && !hasCut(system, input, cut, other) ? [pairOf([input, other], PAIR_SIZE, [cut, null])] : []),
    ]
    return { promise: gain - price, parts, price: () => price }
  }
  const sides = pairsIn(system).flatMap(({ inputs }) => [inputs, inputs.toReversed()])
  const alone = numbers.flatMap((input) => {
    const jump = sharpestJump(system, input)
    return jump ? [offer(input, jump, numbers.length)] : []
  })
  const together = sides.flatMap(([input, other]) => {
    const jump = canJump(input) && jumpAcross(system, input, other)
    return jump ? [offer(input, jump, sides.length, other)] : []
  })
  return bestOf([...alone, ...together], JUMPS_OFFERED)
}

export function candidatesFor(system: System, plan: Plan): Candidate[] {
  return [columnCandidates, jumpCandidates, pairCandidates].flatMap((offer) => offer(system, plan))
}

/** Gives finer grids to the pairs that use theirs to the full, and says how many those are. */
export function refinePairs(system: System, standings: Map<Member, Standing>): number {
  const freedomOf = (member: Member): number => standings.get(member)?.freedom ?? 0
  let refined = 0
  for (const member of pairsIn(system).sort((a, b) => freedomOf(b) - freedomOf(a))) {
    if (freedomOf(member) < FULL_SHARE * member.terms.length || member.size >= FINEST_PAIR) continue
    const finer = pairOf(member.inputs, 2 * member.size)
    if (finer.terms.length < 1.2 * member.terms.length || system.terms + finer.terms.length > MOST_TERMS) continue
    for (const component of finer.components)
      component.variance = (
        member.components.find(({ pool }) => pool === component.pool) ?? member.components[0]
      ).variance
    leave(system, member)
    join(system, finer)
    refined++
  }
  if (refined) rescore(system)
  return refined
}
