import { compare } from '@electron/engine/analyses/compare'
import { screen } from '@electron/engine/analyses/screening/screen'
import { chosenModel } from '@shared/chosen-model'
import { DEFAULT_MODELS } from '@shared/comparison'
import { keptBy } from '@shared/screening'
import { executorWith, walks } from '../../unit/engine/dependent-tables'
import { compareInTime, forecastsOf, rowsWhere, seriesTable } from '../../unit/engine/series-tables'
import { specOf } from '../../unit/engine/support'

const percent = (share) => `${(100 * share).toFixed(1)}%`
const mean = (values) => values.reduce((total, value) => total + Number(value), 0) / values.length
const between = (name, share, low, high = 100) => ({
  name,
  result: percent(share),
  aim: high === 100 ? `${low}% or more` : low ? `${low}–${high}%` : `${high}% or less`,
  holds: share >= low / 100 && share <= high / 100,
})

async function over(count, seed, measure) {
  const results = []
  for (let i = 0; i < count; i++) results.push(await measure(10_000 * seed + i))
  return results
}

/** The last `steps` periods are new to the run. */
function coverage(tables, count, steps, options, spec) {
  return async (seed) => {
    const periods = (options.periods ?? 150) + steps
    const byTable = await over(count, seed, async (own) => {
      const data = seriesTable(own, { ...options, periods })
      const isNew = (row) => row % periods >= periods - steps
      const { result } = await compareInTime(
        rowsWhere(data, (row) => !isNew(row)),
        spec,
      )
      const later = rowsWhere(data, isNew)
      return forecastsOf(result, later, undefined, chosenModel(result, undefined).model.name).map(
        ({ low, high }, row) => ({
          step: 1 + (row % steps),
          held: later.y[row] >= low && later.y[row] <= high,
        }),
      )
    })
    const figures = [1, Math.ceil(steps / 2), steps].map((step) =>
      between(
        `The 90% range holds, ${step} ahead`,
        mean(byTable.flat().flatMap((own) => (own.step === step ? own.held : []))),
        85,
        95,
      ),
    )
    return { tables: `${count} ${tables}`, figures }
  }
}

function delays(tables, count, options) {
  return async (seed) => {
    const { lag = 0, rate = 0 } = options
    const found = await over(
      count,
      seed,
      async (own) =>
        (await compareInTime(seriesTable(own, options), { validation: { folds: 2 } })).model.findings.delays,
    )
    const isRight = (own) => own.column === 'spend' && own.lag === lag && Math.abs(own.rate - rate) < 0.1 + 1e-9
    const figure =
      lag || rate
        ? between(
            rate ? 'The rate is found within 0.1' : 'The lag is found',
            mean(found.map((own) => own.some(isRight))),
            90,
          )
        : between('Some delay is found', mean(found.map((own) => own.length > 0)), 0, 5)
    return { tables: `${count} ${tables}`, figures: [figure] }
  }
}

async function verdicts(seed) {
  const kept = await over(100, seed, async (own) =>
    keptBy(await screen(executorWith(seriesTable(own, { wander: 1, effect: 2 })), specOf())),
  )
  return {
    tables: '100 with a driver under a wandering level',
    figures: [
      between('The driver is kept', mean(kept.map((own) => own.includes('spend'))), 90),
      between('The wanderer beside it is kept', mean(kept.map((own) => own.includes('idle'))), 0, 5),
    ],
  }
}

function falseFindings(tables, options) {
  return async (seed) => {
    const results = await over(60, seed, (own) =>
      compare(executorWith(walks(own, options)), { ...specOf({ models: DEFAULT_MODELS }), forCharts: false }),
    )
    const fits = results.flatMap(({ models }) => models.filter(({ findings }) => findings))
    return {
      tables: `60 ${tables}`,
      figures: [
        between('A default model is recommended', mean(results.map(({ recommended }) => recommended !== null)), 0, 10),
        between('Time series finds a season', mean(fits.map(({ findings }) => findings.seasons.length > 0)), 0, 5),
      ],
    }
  }
}

const yearly = (i) => 5 * Math.sin((2 * Math.PI * i) / 52.18)
const weekly = (i) => [0, 1, 0, 2, 5, 8, -6][i % 7]

export const experiments = [
  coverage('weekly, with a wandering level', 400, 13, { wander: 1, effect: 2 }),
  coverage(
    'daily, with a trend, asked 14 ahead',
    400,
    14,
    { spacing: 'day', periods: 300, wander: 0.3, trend: 0.1, season: weekly },
    { validation: { ahead: 14 } },
  ),
  coverage('of 8 shops, whose parts multiply', 60, 13, {
    series: 8,
    wander: 0.5,
    season: yearly,
    effect: 1,
    rate: 0.6,
    finish: (value, shop) => (1 + shop) ** 2 * Math.exp(value / 30),
  }),
  coverage('with a wandering level, by OLS', 400, 13, { wander: 1, effect: 2 }, { models: ['ols'] }),
  coverage('that wander less, by the default', 300, 13, { wander: 0.3, effect: 2 }, { models: DEFAULT_MODELS }),
  ...[0.3, 0.6, 0.8].map((rate) => delays(`with carry-over at ${rate}`, 100, { wander: 0.3, effect: 2, rate })),
  delays('with a lag of 3', 100, { wander: 0.3, effect: 1, lag: 3 }),
  delays('with an effect at once', 200, { wander: 0.3, effect: 2 }),
  verdicts,
  falseFindings('of unrelated random walks'),
  falseFindings('of the same, with drift', { drift: 0.5 }),
]
