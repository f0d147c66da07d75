import { bandCoverage, mean, onNoise, onStraightLines } from '../../unit/engine/curves-support'

const TABLES = 200
const percent = (share) => `${(100 * share).toFixed(1)}%`
const over = (seed, measure) => Array.from({ length: TABLES }, (_, i) => measure(10_000 * seed + i))
const ratioFigure = (name, ratio, most) => ({
  name,
  result: ratio.toFixed(3),
  aim: `${most} or less`,
  holds: ratio <= most,
})

const noise = (rows, width) => (seed) => ({
  tables: `${TABLES} of noise, ${rows} × ${width}`,
  figures: [
    ratioFigure('Error of Curves over that of the mean', mean(over(seed, (own) => onNoise(own, rows, width))), 1.01),
  ],
})

const straight =
  (rows, width, kind = '', respond) =>
  (seed) => {
    const results = over(seed, (own) => onStraightLines(own, rows, width, respond))
    const share = mean(results.map(({ hasPair }) => hasPair))
    return {
      tables: `${TABLES} of straight lines${kind}, ${rows} × ${width}`,
      figures: [
        ratioFigure('Error of Curves over that of OLS', mean(results.map(({ ratio }) => ratio)), 1.02),
        { name: 'Curves shows a pair', result: percent(share), aim: '5% or less', holds: share <= 0.05 },
      ],
    }
  }

const bands = (rows) => (seed) => {
  const share = mean(over(seed, (own) => bandCoverage(own, rows)))
  const holds = share >= 0.86 && share <= 0.95
  return {
    tables: `${TABLES} of four curves, ${rows} × 6`,
    figures: [{ name: 'A 90% band holds the truth', result: percent(share), aim: '86–95%', holds }],
  }
}

export const curvesExperiments = [
  noise(200, 40),
  noise(100, 400),
  straight(100, 4),
  straight(500, 10),
  straight(500, 10, ' with uneven noise', (truth, { normal }) => truth + normal() * Math.exp((truth - 20) / 4)),
  bands(300),
  bands(2000),
]
