import { range, sharedFloats, sharedIntegers, spans } from '../compute/arrays'
import { samplePositions } from '../compute/random'
import { placesOf, type Layout } from './layout'

/** The shape of a link is as plain on this many rows as on all. */
export const CHECKED_ROWS = 20_000
/** A sample takes this many rows from each of some evenly spread chunks, so that the others are not read. */
const ROWS_PER_CHUNK = 200
const FEWEST_CHUNKS = 24

/** A seeded sample of at most `size` rows, as one block. A layout that is one block and small enough is its own. */
export function sampleLayout(layout: Layout, size: number): Layout {
  if (layout.blocks === 1 && layout.targets.length <= size) return layout
  const runs = range(0, (layout.starts.length - 1) / layout.blocks).map((i) => placesOf(layout, i, 0, layout.blocks))
  const filled = runs.filter(([from, to]) => from < to)
  const stride = layout.targets.length > size ? Math.max(FEWEST_CHUNKS, size / ROWS_PER_CHUNK) : filled.length
  const used = new Set(spans(filled.length, stride).map(([from, to]) => filled[(from + to) >> 1]))
  const share = Math.min(1, size / [...used].reduce((rows, [from, to]) => rows + to - from, 0))
  const starts = sharedIntegers(runs.length + 1)
  const places = runs.flatMap((run, chunk) => {
    const count = used.has(run) ? run[1] - run[0] : 0
    const own = samplePositions(count, Math.round(count * share), chunk).map((position) => run[0] + position)
    starts[chunk + 1] = starts[chunk] + own.length
    return own
  })
  const [offsets, targets, weights] = [
    sharedIntegers(places.length),
    sharedFloats(places.length),
    layout.weights && sharedFloats(places.length),
  ]
  places.forEach((place, i) => {
    offsets[i] = layout.offsets[place]
    targets[i] = layout.targets[place]
    if (weights && layout.weights) weights[i] = layout.weights[place]
  })
  return { ...layout, blocks: 1, starts, offsets, targets, weights }
}
