// The cheapest setting of some levers whose score reaches a goal, for a model that can only be asked.
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { range, spans, sum } from '../engine/compute/arrays'
import { generatorFor } from '../engine/compute/random'

const COARSE_OPTIONS = 50
const MOST_SWEEPS = 4

export interface Lever {
  /** Of each option. The first leaves the lever alone, and costs nothing. */
  costs: number[]
  /** Its other options are numbers in order, so a few can stand for them all. */
  isOrdered: boolean
}

export interface Tried {
  /** An option for each lever. */
  setting: number[]
  cost: number
  score: number
}

function firstSettings(levers: Lever[], tries: number): { settings: number[][]; areAll: boolean } {
  const sizes = levers.map(({ costs }) => costs.length)
  if (sizes.reduce((all, size) => all * size) <= tries) {
    const extend = (settings: number[][], size: number): number[][] =>
      settings.flatMap((setting) => range(0, size).map((option) => [...setting, option]))
    return { settings: sizes.reduce(extend, [[]]), areAll: true }
  }
  // Random settings find what only two levers together can do.
  const generator = generatorFor(1)
  const drawn = range(1, tries).map((at) =>
    sizes.map((size) => (uniformInt(generator, 0, at % sizes.length) ? 0 : uniformInt(generator, 0, size - 1))),
  )
  return { settings: [sizes.map(() => 0), ...drawn], areAll: false }
}

/** Those that no cheaper one outscores, by rising cost. */
function frontOf(tried: Tried[]): Tried[] {
  let best = -Infinity
  return tried
    .sort((a, b) => a.cost - b.cost || b.score - a.score)
    .filter(({ score }) => score > best && ((best = score), true))
}

/** At most `count`, evenly spread, with the first and the last. */
function spread<Item>(items: Item[], count: number): Item[] {
  return items.length <= count
    ? items
    : range(0, count).map((at) => items[Math.round((at * (items.length - 1)) / (count - 1))])
}

/**
 * If no setting reaches the goal, the highest. It keeps the best trade-offs of cost and score, and tries each lever
 * anew from each of them. `scoresOf` gives NaN for a setting that is not allowed. It is asked about `tries` settings
 * at a time; if there are no more in all, the answer is exact.
 */
export function cheapestSetting(
  levers: Lever[],
  goal: number,
  scoresOf: (settings: number[][]) => number[],
  { tries, report }: { tries: number; report?: (share: number) => void },
): Tried {
  const attempt = (settings: number[][]): Tried[] =>
    spans(settings.length, Math.ceil(settings.length / tries))
      .flatMap((span) => scoresOf(settings.slice(...span)))
      .map((score, at) => ({
        setting: settings[at],
        cost: sum(settings[at].map((option, lever) => levers[lever].costs[option])),
        score,
      }))
  const { settings, areAll } = firstSettings(levers, tries)
  let front = frontOf(attempt(settings))
  const best = (): Tried => front.find(({ score }) => score >= goal) ?? front[front.length - 1]
  for (let sweep = 0; sweep < MOST_SWEEPS && !areAll && (!sweep || best().cost); sweep++) {
    const before = best()
    levers.forEach(({ costs, isOrdered }, lever) => {
      report?.((sweep + lever / levers.length) / MOST_SWEEPS)
      const all = range(0, costs.length)
      const coarse = isOrdered ? [0, ...spread(all.slice(1), COARSE_OPTIONS)] : all
      const starts = spread(front.slice(0, front.indexOf(best()) + 1), Math.max(2, Math.floor(tries / coarse.length)))
      const next = starts.flatMap((start) =>
        (start === starts.at(-1) ? all : coarse).map((option) => start.setting.with(lever, option)),
      )
      front = frontOf([...front, ...attempt(next)])
    })
    if (sweep && best() === before) break
  }
  return best()
}
