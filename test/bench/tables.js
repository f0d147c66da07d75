// Seeded benchmark tables. Units span four powers of ten, and the features explain about 80% of y.
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, renameSync, writeFileSync, writeSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

export const cacheFolder = join(tmpdir(), 'lariat-bench')

/**
 * `neighbours`: the correlation between one feature's own part and the next one's. `drivers`: how many features move y.
 * `blanks`: the share of empty cells. `categories`: how many of the features are words with 100 levels.
 */
const kinds = {
  plain: {},
  blanks: { blanks: 0.1 },
  categories: { categories: 10 },
  spectra: { neighbours: 0.999, noise: 0.05 },
  dense: { drivers: Infinity },
}

function write(
  file,
  rows,
  features,
  seed,
  { neighbours = 0.6, drivers = 20, noise = 0.5, blanks = 0, categories = 0 },
) {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  const uniform = () => uniformFloat64(generator)
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform())
  const columns = Array.from({ length: features }, (_, j) => {
    const unit = 10 ** (4 * uniform() - 1)
    const levels = j < categories ? Array.from({ length: 100 }, normal) : null
    return { unit, offset: 5 * unit * uniform(), levels, effect: drivers >= features || levels ? normal() : 0 }
  })
  for (let k = 0; k < drivers && drivers < features; k++) columns[Math.floor(uniform() * features)].effect = normal()
  const noiseSd = noise * Math.sqrt(columns.reduce((total, { effect }) => total + effect ** 2, 0))

  const output = openSync(file, 'w')
  let text = `${columns.map((_, j) => `x${j + 1}`).join()},y\n`
  for (let row = 0; row < rows; row++) {
    const common = normal()
    let [own, y] = [normal(), 100 + noiseSd * normal()]
    for (const { unit, offset, levels, effect } of columns) {
      own = neighbours * own + Math.sqrt(1 - neighbours ** 2) * normal()
      const level = levels && Math.floor(100 * uniform() ** 2)
      const value = levels ? levels[level] : 0.93 * own + 0.37 * common
      y += effect * value
      if (!blanks || uniform() >= blanks) text += levels ? `kind ${level}` : (offset + unit * value).toPrecision(6)
      text += ','
    }
    text += `${y.toPrecision(8)}\n`
    if (text.length < 1 << 20 && row + 1 < rows) continue
    writeSync(output, text)
    text = ''
  }
  closeSync(output)
}

/** The path of a table, which is written the first time that it is asked for. */
export function table(rows, features, seed, kind = 'plain') {
  const file = join(cacheFolder, `${kind}-${rows}x${features}-${seed}.csv`)
  if (!existsSync(file)) {
    mkdirSync(cacheFolder, { recursive: true })
    write(`${file}.part`, rows, features, seed, kinds[kind])
    renameSync(`${file}.part`, file)
  }
  return file
}

/** The same table with two more columns: whether y is above its centre, and the fold that the peers give each row. */
export function withFolds(rows, features, seed, folds) {
  const [header, ...lines] = readFileSync(table(rows, features, seed), 'utf8')
    .trim()
    .split('\n')
  const extended = lines.map((line, i) => `${line},${Number(line.slice(line.lastIndexOf(',') + 1) > 100)},${i % folds}`)
  const file = join(cacheFolder, `folded-${rows}x${features}-${seed}.csv`)
  writeFileSync(file, [`${header},high,fold`, ...extended, ''].join('\n'))
  return file
}
