import { addColumnStep } from '@shared/steps/add-column'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import Papa from 'papaparse'
import { writeFileSync } from 'node:fs'
import { expect } from 'vitest'
import { seal } from '@electron/storage/seal'
import { readSettings, writeSettings } from '@electron/storage/settings'
import { commandLine } from '../cli/support'
import { randomness } from '../engine/support'

export const TOWN = `Town "d'ici"`
const TOWNS = ['Orléans', "L'Isle", 'Évry', '=1+1', 'a*', 'say "hi"', null]
const POSTCODES = ['01200', '02100', '75001']

/** Shops with blanks, a code for "missing", padded codes, dates and awkward words. Only `Noise` moves nothing. */
export function shops(seed, count) {
  const { uniform, normal, times } = randomness(seed)
  const place = (length) => Math.floor(length * uniform() ** 1.2)
  return times(count, () => {
    const [town, postcode] = [place(TOWNS.length), place(POSTCODES.length)]
    const [area, rent] = [Math.round(800 + 2000 * uniform()), Math.round(1000 + 4000 * uniform()) / 100]
    const day = new Date(Date.UTC(2020, 0, 1 + place(1400)))
    const sales = 200 + 0.1 * area - 2 * rent + 9 * town - 14 * postcode + day.getUTCMonth() + 8 * normal()
    return {
      'Floor area': area,
      Rent: uniform() < 0.1 ? null : uniform() < 0.05 ? -999 : rent,
      [TOWN]: TOWNS[town],
      Postcode: POSTCODES[postcode],
      Opened: day.toISOString().slice(0, 10),
      Noise: Math.round(1000 * uniform()),
      Sales: Math.round(100 * sales) / 100,
      Thrives: sales + 50 * normal() > 340 ? 'yes' : 'no',
    }
  })
}

/** New shops, the last of which are unlike any in training, or written in another way. */
export function newShops() {
  const rows = shops(2, 14)
  const odd = [
    { [TOWN]: 'Nowhere', 'Floor area': 90_000 },
    { [TOWN]: ' ÉVRY ', Postcode: '2100', Rent: -999 },
    { [TOWN]: 'ab', 'Floor area': -5, Rent: 0 },
    { [TOWN]: null, Postcode: null, Opened: null, Rent: null, 'Floor area': null },
  ]
  return [...rows, ...odd.map((cells, at) => ({ ...rows[at], ...cells }))]
}

/** One boolean in each of the ways that files write them. */
export function members() {
  const words = { Member: ['FALSE', 'TRUE'], Abonné: ['FAUX', 'VRAI'], Online: ['no', 'yes'], Card: [0, 1] }
  return Array.from({ length: 64 }, (_, row) => ({
    ...Object.fromEntries(Object.entries(words).map(([name, pair], bit) => [name, pair[(row >> bit) & 1]])),
    Spend: 100 + 10 * (row % 16) + (row % 7),
  }))
}

const added = (formula, ...of) => ({ ...addColumnStep(formula, of, []), name: `${formula} of ${of.join(' and ')}` })
export const STEPS = [
  { kind: 'blank-code', value: -999, columns: ['Rent'] },
  added('log', 'Floor area'),
  added('square', 'Rent'),
  added('product', 'Floor area', 'Rent'),
  added('ratio', 'Floor area', 'Rent'),
  ...['year', 'month', 'weekday'].map((formula) => added(formula, 'Opened')),
]

/** One of each kind of linear model, as options of `lariat compare`. */
export const KINDS = {
  amount: ['--target', 'Sales', '--exclude', 'Thrives', '--models', 'ols'],
  logarithm: ['--target', 'Sales', '--exclude', 'Thrives', '--models', 'ridge', '--log-target'],
  count: ['--target', 'Sales', '--exclude', 'Thrives', '--models', 'ridge', '--count-target', '--weights', 'Noise'],
  'yes-no': ['--target', 'Thrives', '--exclude', 'Sales', '--models', 'ridge', '--param', 'lambda=0.01'],
}

/** The command line, with ways to make a project and to predict with it. */
export function predicting() {
  const command = commandLine()
  const pathOf = (name) => join(command.folder, name)
  let files = 0
  function save(content, name = `file ${++files}.csv`) {
    writeFileSync(pathOf(name), Array.isArray(content) ? `${Papa.unparse(content)}\r\n` : content)
    return name
  }
  function succeed(...args) {
    const result = command.json(...args)
    expect(result.error).toBeUndefined()
    return result
  }
  function project(rows, options) {
    const name = `project ${++files}.lariat`
    succeed('compare', save(rows), ...options, '--save', name)
    return name
  }
  /** Writes the steps as the window would. */
  async function setSteps(name, preparation) {
    const database = new Database(pathOf(name))
    writeSettings(database, { ...readSettings(database), preparation })
    database.close()
    await seal(pathOf(name))
  }
  return {
    ...command,
    pathOf,
    save,
    succeed,
    project,
    setSteps,
    async preparedProject(rows, options, preparation) {
      const name = project(rows, ['--target', 'Sales', '--models', 'ols'])
      await setSteps(name, preparation)
      succeed('compare', name, ...options, '--save', name)
      return name
    },
    predict: (project, content, ...options) => succeed('predict', project, save(content), ...options),
  }
}

export function expectClose(actual, expected) {
  expect(actual).toHaveLength(expected.length)
  expected.forEach((value, at) => expect(Math.abs(actual[at] / value - 1), `figure ${at}`).toBeLessThan(1e-9))
}
