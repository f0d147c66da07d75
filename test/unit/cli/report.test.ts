import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CFB } from '@e965/xlsx'
import { expect, test, vi } from 'vitest'
import { openDatabase } from '@electron/storage/database'
import { labelRun } from '@electron/storage/runs'
import { seal } from '@electron/storage/seal'
import { readSettings, writeSettings } from '@electron/storage/settings'
import { randomness } from '../engine/support'
import { commandLine } from './support'

vi.setConfig({ testTimeout: 60_000 })
vi.stubEnv('DISPLAY', '')
vi.stubEnv('WAYLAND_DISPLAY', '')

const { folder, json, write } = commandLine()
const { normal, times } = randomness(5)
const [a, b, c, d] = times(4, () => times(200, normal))
const y = a.map((value, row) => 50 + 8 * value - 3 * b[row] + normal())
const NAME = '<script>x</script> & \u0007é'
write('shops.csv', { [NAME]: a, b, c, d, y, big: y.map((value) => (value + 6 * normal() > 50 ? 'yes' : 'no')) })

const read = (file) => readFileSync(join(folder, file))
const JARGON = /odds|AUC|RMSE|R²|median|squared|deviation|coefficient|logistic regression can/
let made = 0

function projectOf(...options) {
  const project = `${++made}.lariat`
  return { project, result: json('compare', 'shops.csv', '--save', project, ...options) }
}

async function change(project, { model, note, ...settings }) {
  const database = openDatabase(join(folder, project))
  labelRun(database, 1, { model, note })
  writeSettings(database, { ...readSettings(database), ...settings })
  database.close()
  await seal(join(folder, project))
}

function reportOn(project) {
  expect(json('report', project, '--out', 'report.html', '--force').status).toBe(0)
  const html = String(read('report.html'))
  const textOf = (part) =>
    part
      .replace(/<(style|title)[^]*?<\/\1>/g, '')
      .replace(/<[^>]*>/g, ' ')
      .replace(/ +/g, ' ')
  const text = textOf(html)
  expect(text).not.toMatch(/NaN|undefined|∞|\{\w+\}/)
  return { html, text, pageOne: textOf(html.split(/(?<=class="colophon">[^<]*)<\/p>/)[0]).trim() }
}

const usual = projectOf('--target', 'y', '--exclude', 'big', '--models', 'ols,lasso')

test('the HTML stands alone, keeps names as text, and opens with the finding', () => {
  const { html, pageOne } = reportOn(usual.project)
  const { rmse } = usual.result.models.find(({ name }) => name === usual.result.recommended)
  expect(pageOne).toContain(`typically off by ${Number(rmse.toPrecision(3))}.`)
  expect(pageOne).toMatch(
    /&#60;script.* and b drive y.*Rises by (7\.[89]|8)[.\d]* each.*Falls by (2\.[89]|3)[.\d]* each time b/s,
  )
  expect(pageOne.split(/OLS|Lasso/).slice(1)).toEqual(['.'])
  expect(pageOne).not.toMatch(JARGON)
  expect(pageOne).not.toMatch(/by hand|earlier|funnel|same rows/)
  expect(html).not.toMatch(/<script|\s(src|href)=|url\((?!data:|#)|@import/)
})

test('the Word file is written with no display, with its charts, and with no character that XML forbids', () => {
  expect(json('report', usual.project, '--out', 'report.docx').status).toBe(0)
  const parts = CFB.read(read('report.docx'), { type: 'buffer' }).FileIndex
  const xml = String(parts.find(({ name }) => name === 'document.xml').content)
  expect(xml).toContain('&lt;script&gt;x&lt;/script&gt; &amp;')
  expect(xml).not.toContain('\u0007')
  expect(parts.filter(({ name, size }) => name.endsWith('.png') && size > 10_000).length).toBeGreaterThanOrEqual(4)
})

test('nothing is replaced unasked, and what cannot be written says why', () => {
  writeFileSync(join(folder, 'mine.html'), 'mine')
  const faultOf = (...args) => json('report', ...args).error.message
  expect(faultOf(usual.project, '--out', 'mine.html')).toContain('--force')
  expect(String(read('mine.html'))).toBe('mine')
  expect(faultOf(usual.project, '--out', 'r.txt')).toContain('.docx')
  expect(faultOf(usual.project, '--out', 'nowhere/r.html')).toContain('folder does not exist')
  expect(faultOf('shops.csv', '--out', 'r.html')).toContain('not a Lariat project')
})

test.runIf(process.platform === 'linux')('a PDF says that it needs a display', () => {
  expect(json('report', usual.project, '--out', 'r.pdf')).toMatchObject({
    status: 2,
    error: { message: expect.stringContaining('display') },
  })
  expect(existsSync(join(folder, 'r.pdf'))).toBe(false)
})

test('page one warns of what flatters the scores, of another model than the recommended, and of earlier data', async () => {
  const { project, result } = projectOf(
    '--target',
    'y',
    '--features',
    `${NAME},b`,
    '--no-nested',
    '--models',
    'ols,knn',
  )
  expect(result.recommended).toBe('ols')
  await change(project, {
    model: 'knn',
    preparation: [{ kind: 'drop-where', formula: 'b > 1', of: ['b'] }],
  })
  const { pageOne, text } = reportOn(project)
  for (const warning of ['picked by hand', 'same rows that tuned', 'earlier version', 'recommends OLS', 'Scrambling'])
    expect(pageOne).toContain(warning)
  expect(text).not.toContain('largest errors')
})

test('with no signal, no column is said to matter', () => {
  const { pageOne, text } = reportOn(projectOf('--target', 'c', '--features', 'b,d,y', '--models', 'ols').project)
  expect(pageOne).toMatch(/Nothing here predicts c.*Do not base a decision.*None can be named/s)
  expect(text).not.toMatch(/goes with|Rises by|Falls by/)
})

test('a yes/no target is told in percentage points, and a logarithm in percentages', () => {
  const { pageOne, text } = reportOn(projectOf('--target', 'big', '--exclude', 'y', '--models', 'logistic').project)
  expect(pageOne).toMatch(/Rises by \d+ points.*Whom to act on/s)
  expect(pageOne).not.toMatch(JARGON)
  expect(text).not.toMatch(/RMSE|rarer outcome/)
  const log = projectOf('--target', 'y', '--exclude', 'big', '--models', 'ols', '--log-target')
  expect(reportOn(log.project).text).toMatch(
    /Rises by 1\d% each.*times 1\.00\d* to make it an average.*prediction of ln\(y\)/s,
  )
})

test('many terms with no estimate are counted, not listed', () => {
  const shop = y.map((_, row) => row % 15)
  write('coded.csv', { y, a, code: shop.map((at) => `C${at}`), town: shop.map((at) => `Town ${at}`) })
  json('compare', 'coded.csv', '--save', 'coded.lariat', '--target', 'y', '--models', 'ols')
  const { text } = reportOn('coded.lariat')
  expect(text).toContain('14 terms have no estimate')
  expect(text.match(/\(against /g)).toHaveLength(14)
})

test('the recommended model leads the scores, even behind a better score', () => {
  const noise = Object.fromEntries(times(3, () => times(200, normal)).map((values, at) => [`n${at}`, values]))
  write('noisy.csv', { y, a, b, ...noise })
  const options = ['--target', 'y', '--models', 'ols,lasso', '--param', 'lambda=0.13']
  const { recommended, models } = json('compare', 'noisy.csv', '--save', 'noisy.lariat', ...options)
  expect(recommended).toBe('lasso')
  expect(models[0].rmse).toBeLessThan(models[1].rmse)
  expect(reportOn('noisy.lariat').text).toMatch(/Columns\s+Lasso \(recommended\).* OLS .*the mean [\d. ]+−?0\.0\d 0 /s)
})

test('a level of one row is not ranked among the effects, and the coefficients keep a column’s levels together', () => {
  const town = y.map((_, row) => (row ? 'AAB'[row % 3] : 'Z'))
  write('rare.csv', { y: y.map((value, row) => value + { A: 0, B: 2, Z: 80 }[town[row]]), a, b, town })
  json('compare', 'rare.csv', '--save', 'rare.lariat', '--target', 'y', '--models', 'ridge', '--param', 'lambda=0.1')
  const [evidence, coefficients] = reportOn('rare.lariat').text.split('Coefficients of')
  expect(evidence).toMatch(/“B” goes with [\d.]+ more than “A”/)
  expect(evidence).not.toContain('“Z”')
  expect(coefficients).toMatch(/town: Z \(against A\) [\d.]+\s+town: B \(against A\)/)
})

test('page one warns when the threshold misses the rarer outcome, and rounds no share up to all', () => {
  const [x, noise] = times(2, () => times(1500, normal))
  // The last two rows are yeses that any model calls no.
  const stays = [...x.map((value, row) => (value + 1.5 * noise[row] > -3 ? 'yes' : 'no')), 'yes', 'yes']
  write('stays.csv', { x: [...x, -5, -5], stays })
  json('compare', 'stays.csv', '--save', 'stays.lariat', '--target', 'stays', '--models', 'logistic')
  const { pageOne } = reportOn('stays.lariat')
  expect(pageOne).toContain('99% of all the yeses')
  expect(pageOne).toContain(`misses most of the ${stays.filter((value) => value === 'no').length} rows`)
})

test('with a gain and a cost, the decision is the finding', () => {
  const stakes = ['--gain', '100', '--cost', '37.5']
  const { project, result } = projectOf('--target', 'big', '--exclude', 'y', '--models', 'logistic', ...stakes)
  const { html, pageOne } = reportOn(project)
  expect(html).toContain(`<h1>Act on the likeliest ${Math.round(100 * result.decision.share)}% `)
  expect(pageOne).toContain('a chance of 37.5% or more')
})

test('a series is charted by date, and its range is as wide as its misses', () => {
  let level = 500
  const week = y.map((_, row) => new Date(Date.UTC(2020, 0, 6 + 7 * row)).toISOString().slice(0, 10))
  write('weeks.csv', { week, a, sales: a.map((value) => 30 * value + (level += 10 * normal())) })
  expect(json('compare', 'weeks.csv', '--save', 'weeks.lariat', '--target', 'sales').recommended).toBe('time-series')
  const { pageOne, text } = reportOn('weeks.lariat')
  const [low, high] = /(\d+) to (\d+) is what to expect/.exec(pageOne).slice(1)
  // A step of 10 has a 90% range of 33, and no forecast does better.
  expect(high - low).toBeGreaterThan(25)
  expect(text).toContain('What was predicted, and what happened')
})

test('a note too long for page one follows on page two, and the chart stays', async () => {
  const { project } = projectOf('--target', 'y', '--exclude', 'big', '--models', 'ols')
  await change(project, { note: 'Checked with the shops.' })
  expect(reportOn(project).pageOne).toContain('Checked with the shops.')
  await change(project, { note: 'Checked with the shops.\n'.repeat(40) })
  const { pageOne, text } = reportOn(project)
  expect([pageOne, text].map((part) => part.split('Checked with').length - 1)).toEqual([0, 40])
  expect(pageOne).toContain('Grey bars')
})

test('--json lists the columns of page one, strongest first', () => {
  const { drivers } = json('report', usual.project, '--out', 'report.html', '--force')
  expect(drivers).toEqual([{ name: NAME }, { name: 'b' }])
})

test('a few columns named with --features get the caution of those ticked by hand', () => {
  const { project, result } = projectOf('--target', 'y', '--features', 'b,c', '--models', 'ols')
  expect(result.notices.map(({ code }) => code)).toContain('hand-picked')
  expect(usual.result.notices.map(({ code }) => code)).not.toContain('hand-picked')
  expect(reportOn(project).pageOne).toContain('picked by hand')
})
