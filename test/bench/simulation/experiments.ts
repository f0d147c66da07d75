import { rank } from '@electron/engine/analyses/ranking/rank'
import { screen } from '@electron/engine/analyses/screening/screen'
import { compare } from '@electron/engine/analyses/compare'
import { strongAmount, strongSign } from '../../unit/engine/strong-columns'
import { randomness, specOf, executorOf } from '../../unit/engine/support'
import { overlapping } from './overlap'
import { pageOneExperiments } from './page-one'
import { skewed } from './skew'

const percent = (share) => `${(100 * share).toFixed(1)}%`
const mean = (values) => values.reduce((total, value) => total + Number(value), 0) / values.length
const ranking = (executor) => rank(executor, { ...specOf(), spearman: false })

/** Columns that correlate at 0.3, and a target of unit noise plus the first columns times `effects`. */
function executorFor(seed, [rows, columns, effects, change = (values) => values]) {
  const { normal, times } = randomness(seed)
  const common = times(rows, normal)
  const x = times(columns, () => common.map((value) => Math.sqrt(0.3) * value + Math.sqrt(0.7) * normal()))
  const y = times(rows, (i) => effects.reduce((total, effect, j) => total + effect * x[j][i], normal()))
  return executorOf(
    { ...Object.fromEntries(x.map((values, j) => [`x${j}`, change(values, j)])), y },
    { chunkRows: rows },
  )
}

async function over(count, seed, kind, measure) {
  const results = []
  for (let i = 0; i < count; i++) results.push(await measure(executorFor(10_000 * seed + i, kind)))
  return results
}

/** Leaves blanks in the first ten columns, from none to 72%, and makes the next five categories of 2 to 32 levels. */
function roughen(values, j) {
  if (j < 10) return values.map((value, i) => ((i * 7 + j) % 25 < 2 * j ? null : value))
  return j < 15 ? values.map((value) => `level ${Math.floor(1e4 * Math.abs(value)) % 2 ** (j - 9)}`) : values
}

function luckOn(tables, change) {
  return async (seed) => {
    const passes = async (executor) => (await ranking(executor)).features.some(({ beyondLuck }) => beyondLuck)
    const share = mean(await over(1000, seed, [60, 30, [], change], passes))
    const holds = share >= 0.03 && share <= 0.07
    return {
      tables,
      figures: [{ name: 'Some column passes the luck line', result: percent(share), aim: '3–7%', holds }],
    }
  }
}

async function topTen(seed) {
  const spec = specOf({ models: ['ols', 'lasso'], top: 10 })
  const scores = await over(200, seed, [60, 100, []], async (executor) => (await compare(executor, spec)).models)
  const figures = ['OLS', 'Lasso'].map((model, m) => {
    const r2 = mean(scores.map((models) => models[m].r2))
    return { name: `Mean nested R² of ${model} on the top 10`, result: r2.toFixed(2), aim: '0 or less', holds: r2 <= 0 }
  })
  return { tables: '200 of noise, 60 × 100', figures }
}

async function falseAlarms(seed) {
  const effects = [1, -1, 0.8, 0.6, -0.5, 0.4, 0.3, -0.2]
  const notices = await over(200, seed, [100, 20, effects], async (executor) => [
    ...(await ranking(executor)).notices,
    ...(await compare(executor, specOf({ models: ['ols'] }))).notices,
  ])
  const figures = ['curved', 'leak', 'odd-rows'].map((code) => {
    const named = notices.map((own) => new Set(own.flatMap((notice) => (notice.code === code ? notice.columns : []))))
    const share = mean(named.map(({ size }) => size / 20))
    return { name: `Columns named by \`${code}\``, result: percent(share), aim: 'under 1%', holds: share < 0.01 }
  })
  return { tables: '200 of straight lines, 100 × 20', figures }
}

async function keep(seed) {
  // Beside the other four, each explains b² × 0.7 × 2.2 / 1.9 of a variance of 1 + 3.8 b²: 5% for this b.
  const effects = [1, -1, 1, -1, 1].map((sign) => 0.284 * sign)
  const kept = await over(200, seed, [500, 50, effects], async (executor) =>
    (await screen(executor, specOf())).columns.filter(({ verdict }) => verdict === 'keep'),
  )
  const isTrue = kept.flat().map(({ name }) => Number(name.slice(1)) < effects.length)
  const [found, wrong] = [isTrue.filter(Boolean).length / (effects.length * kept.length), 1 - mean(isTrue)]
  return {
    tables: '200 with 5 true columns, 500 × 50',
    figures: [
      { name: 'True columns that are kept', result: percent(found), aim: '95% or more', holds: found >= 0.95 },
      { name: 'Kept columns that are false', result: percent(wrong), aim: '10% or less', holds: wrong <= 0.1 },
    ],
  }
}

function strongIsNoLeak(tables, make) {
  return async (seed) => {
    const called = []
    for (let i = 0; i < 200; i++) {
      const { notices } = await compare(
        executorOf(make(10_000 * seed + i), { chunkRows: 2000 }),
        specOf({ models: ['ridge'], grid: { lambda: [1] } }),
      )
      called.push(notices.some(({ code }) => code === 'leak'))
    }
    const share = mean(called)
    return {
      tables,
      figures: [{ name: 'Called a leak', result: percent(share), aim: '1% or less', holds: share <= 0.01 }],
    }
  }
}

export const experiments = [
  luckOn('1,000 of noise, 60 × 30'),
  luckOn('The same, with blanks and categories', roughen),
  topTen,
  falseAlarms,
  keep,
  overlapping,
  ...pageOneExperiments,
  strongIsNoLeak('200 with an honest r of 0.98', strongAmount),
  strongIsNoLeak('200 with an honest AUC of 0.95', strongSign),
  ...skewed,
]
