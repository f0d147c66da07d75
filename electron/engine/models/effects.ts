import type { Comparison } from '@shared/comparison'
import { MOST_EFFECTS } from '@shared/drivers/effect-tables'
import { Fault } from '@shared/fault'
import { sum } from '../compute/arrays'
import { models } from '.'

/** A result with the strongest effects of each model that has some. A damaged model says so once it must predict. */
export function withEffects(comparison: Comparison): Comparison {
  const effects: Comparison['effects'] = {}
  for (const stored of comparison.models.filter((one) => one.skipped === null)) {
    const model = models[stored.name]
    try {
      const own = model.restore(comparison, stored).effects?.()
      if (!own) continue
      effects[stored.name] = {
        ...own,
        tables: own.tables.slice(0, MOST_EFFECTS),
        count: own.tables.length,
        totalImportance: sum(own.tables.map(({ importance }) => importance)),
        takesWishes: Boolean(model.columnLists),
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error
    }
  }
  return { ...comparison, effects }
}
