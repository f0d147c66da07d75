import { groups, measuredAgain, walks, without } from '../../unit/engine/dependent-tables'
import { isPlanted, meets, panel, plans, segmentsOf } from '../../unit/engine/segment-tables'
import { randomness } from '../../unit/engine/support'

const TABLES = 200
const percent = (share) => `${(100 * share).toFixed(1)}%`
const mean = (values) => values.reduce((total, value) => total + Number(value), 0) / values.length

async function onTables(seed, make, spec, measure) {
  const measures = []
  for (let i = 0; i < TABLES; i++) {
    const data = make(10_000 * seed + i)
    measures.push(measure((await segmentsOf(data, spec)).segments, data))
  }
  return measures
}

/** Shops do differ, so a rule that only names some is true. */
const isFalse = ({ columns }) => columns.some((column) => column !== 'Shop')

function noise(tables, make, spec = {}) {
  return async (seed) => {
    const share = mean(await onTables(seed, make, spec, (segments) => segments.some(isFalse)))
    return {
      tables,
      figures: [{ name: 'Some segment', result: percent(share), aim: '5% or less', holds: share <= 0.05 }],
    }
  }
}

/** Of the first segment: how far its rows are the planted ones, and its stated and its true lead over the others. */
function judged([first], data, lead) {
  if (!first) return { overlap: 0 }
  const rows = [...data.y.keys()]
  const [inside, outside] = [true, false].map((side) => rows.filter((row) => meets(data, first, row) === side))
  const plantedIn = (some) => some.filter((row) => isPlanted(data, row)).length
  return {
    overlap: plantedIn(inside) / (inside.length + plantedIn(outside)),
    stated: Math.abs(first.mean - first.others),
    real: lead * Math.abs(plantedIn(inside) / inside.length - plantedIn(outside) / outside.length),
  }
}

function planted(tables, target, lead, least) {
  return async (seed) => {
    const make = (own) => plans(own, target)
    const all = await onTables(seed, make, {}, (segments, data) => judged(segments, data, lead))
    const found = mean(all.map(({ overlap }) => overlap >= 0.7))
    const shown = all.filter(({ stated }) => stated)
    const ratio = mean(shown.map(({ stated }) => stated)) / mean(shown.map(({ real }) => real))
    return {
      tables,
      figures: [
        {
          name: 'It is found',
          result: percent(found),
          aim: least ? `${least}% or more` : '–',
          holds: found >= least / 100,
        },
        { name: 'Stated lead ÷ true lead', result: ratio.toFixed(2), aim: '1.1 or less', holds: ratio <= 1.1 },
      ],
    }
  }
}

const bell = (_, { normal }) => normal()

function weighted(seed) {
  const { normal, times } = randomness(seed + 5000)
  return { ...plans(seed, bell), w: times(1000, () => Math.exp(normal())) }
}

function skewedGroups(seed) {
  const data = groups(seed)
  return { ...data, y: data.y.map(Math.exp) }
}

export const experiments = [
  noise('Noise, 1,000 × 10', (seed) => plans(seed, bell)),
  noise('Noise, 60 × 200', (seed) => plans(seed, bell, { rows: 60, idle: 196 })),
  noise('Skewed noise', (seed) => plans(seed, (_, { normal }) => Math.exp(2 * normal()))),
  noise('Noise, yes 5% of the time', (seed) => plans(seed, (_, { uniform }) => Number(uniform() < 0.05))),
  noise('Noise with uneven weights', weighted, { weights: 'w' }),
  noise('Noise facts about 40 groups', groups),
  noise('The same, with no key', (seed) => without(groups(seed), 'k')),
  noise('The same, measured again in each row', measuredAgain),
  noise('The same, skewed', skewedGroups),
  noise('Unrelated random walks', walks),
  noise('The same, with drift', (seed) => walks(seed, { drift: 0.5 })),
  noise('8 shops that wander', (seed) => panel(seed, 8)),
  noise('30 shops that wander', (seed) => panel(seed, 30)),
  planted('Planted: 1 standard deviation up', (inside, { normal }) => inside + normal(), 1, 90),
  planted('Planted: 0.6 up', (inside, { normal }) => 0.6 * inside + normal(), 0.6, 0),
  planted('Planted: yes 50%, against 15%', (inside, { uniform }) => Number(uniform() < 0.15 + 0.35 * inside), 0.35, 70),
  planted(
    'Planted: skewed, 3 times as much',
    (inside, { normal }) => (1 + 2 * inside) * Math.exp(normal()),
    2 * Math.exp(0.5),
    70,
  ),
]
