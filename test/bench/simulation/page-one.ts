import { DEFAULT_MODELS } from '@shared/comparison'
import { dealerFacts, driftingSeries, pageOne, twoReal } from '../../unit/engine/page-one'

function naming(tables, count, make, real, options = {}) {
  return async (seed) => {
    let [wrong, missed] = [0, 0]
    for (let table = 0; table < count; table++) {
      const { names } = await pageOne(make(10_000 * seed + table), options)
      wrong += Number(names.some((name) => !real.includes(name)))
      missed += Number(real.some((name) => !names.includes(name)))
    }
    const figure = (name, times) => ({
      name,
      result: `${((100 * times) / count).toFixed(1)}%`,
      aim: '5% or less',
      holds: times <= 0.05 * count,
    })
    return {
      tables: `${count} ${tables}`,
      figures: [figure('Page one names a false column', wrong), figure('It misses a real one', missed)],
    }
  }
}

export const pageOneExperiments = [
  naming('with 2 true columns, 150 × 30', 200, twoReal, ['x0', 'x1']),
  naming('of the same, with the default models', 40, twoReal, ['x0', 'x1'], { models: DEFAULT_MODELS }),
  naming('with 1 true column and 20 idle facts about 40 groups', 100, dealerFacts, ['x'], {
    models: ['ridge'],
    validation: { by: 'group', column: 'dealer' },
  }),
  naming('with 1 true column and 10 idle series, in time order', 100, driftingSeries, ['x'], {
    models: ['ridge'],
    validation: { by: 'time', column: 'day' },
  }),
]
