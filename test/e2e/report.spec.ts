import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import { salesCsv } from './tables'

const csv = salesCsv(120, ['<b>x</b>', '__proto__', 'Rainfall'])
const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length

test('the window saves the report in each format, on the model that is shown', async ({ lariat, write, folder }) => {
  await lariat.open(write('shops.csv', csv))
  await lariat.compare('Sales')
  await lariat.button('Ridge').click()
  await lariat.goTo('Predict')
  await lariat.tab('Report and exports').click()
  async function save(button, name) {
    await lariat.chooseInDialogs(join(folder, name))
    await lariat.button(button).click()
    await expect(lariat.page.getByText(`Saved as ${name}.`)).toBeVisible({ timeout: 30_000 })
    return readFileSync(join(folder, name))
  }
  const html = String(await save('Save as a web page', 'report.html'))
  expect(html).toContain('Ridge predicts it')
  expect(html).not.toContain('<b>x</b>')
  expect((await save('Save for Word', 'report.docx')).includes('word/media/')).toBe(true)
  for (const name of ['first.pdf', 'second.pdf']) expect(pagesIn(await save('Save as PDF', name))).toBeGreaterThan(2)
  expect(lariat.app.windows().filter((window) => !window.isClosed())).toHaveLength(1)

  // On Linux the dialog adds no extension, and so has not asked.
  write('mine.html', 'mine')
  await lariat.chooseInDialogs(join(folder, 'mine'))
  await lariat.answerPrompts('Cancel')
  await lariat.button('Save as a web page').click()
  await expect.poll(() => lariat.prompts()).toHaveLength(1)
  expect(readFileSync(join(folder, 'mine.html'), 'utf8')).toBe('mine')
})

test('the command line prints a PDF where there is a display', ({ write, folder }) => {
  const run = (...args) => spawnSync(process.execPath, ['scripts/lariat.js', ...args], { encoding: 'utf8' })
  const [project, pdf] = ['shops.lariat', 'shops.pdf'].map((name) => join(folder, name))
  run('compare', write('shops.csv', csv), '--target', 'Sales', '--save', project)
  expect(run('report', project, '--out', pdf)).toMatchObject({ status: 0, stderr: '' })
  expect(pagesIn(readFileSync(pdf))).toBeGreaterThan(2)
  expect(readdirSync(folder).sort()).toEqual(['shops.csv', 'shops.lariat', 'shops.pdf'])
})
