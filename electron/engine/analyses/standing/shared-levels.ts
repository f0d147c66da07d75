// Categories with a level that marks the very same rows, as "No internet service" does in each column about a service.
import { range } from '../../compute/arrays'
import type { Design } from '../../matrix/design'
import { momentsOf } from '../../matrix/summaries'

const MOST_LEVELS = 30
/** A level of fewer rows is too small a part of its column to tie it to another. */
const FEWEST = { rows: 20, share: 0.1 }

/** Sets of features. Two levels are taken for the same if their rows and their target agree in every fold. */
export function sharingLevels({ features, summaries, layout }: Design): number[][] {
  const blocks = range(0, layout.blocks)
  const fewest = Math.max(FEWEST.rows, FEWEST.share * layout.targets.length)
  const marks = features.flatMap(({ cell, levels, termCount }, feature) =>
    levels === null || levels > MOST_LEVELS || !termCount
      ? []
      : range(cell, cell + levels + 1)
          .filter((own) => momentsOf(summaries, own, blocks).n >= fewest)
          .map((own) => {
            const moments = blocks.map((block) => momentsOf(summaries, own, [block]))
            return { feature, mark: moments.map(({ n, meanY }) => `${n} ${Math.fround(meanY)}`).join() }
          }),
  )
  return [...Map.groupBy(marks, ({ mark }) => mark).values()]
    .map((same) => [...new Set(same.map(({ feature }) => feature))])
    .filter(({ length }) => length > 1)
}
