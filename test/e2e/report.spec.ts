import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { drawsFor } from '../../electron/examples/draws'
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
  expect(html).toContain('Model: Ridge')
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

test('page one fills one page, with short names or a survey’s, in either language', async ({
  lariat,
  write,
  folder,
}) => {
  const run = (...args) => expect(spawnSync(process.execPath, ['scripts/lariat.js', ...args]).status).toBe(0)
  const { normal } = drawsFor(3)
  const topics = ['price', 'delivery', 'range', 'support', 'website', 'whole']
  const questions = topics.map(
    (topic) => `Thinking of the last twelve months how much did you spend on the ${topic} of all our services?`,
  )
  const rows = Array.from({ length: 90 }, () => {
    const answers = topics.slice(1).map(() => Math.round(5e8 + 1e8 * normal()))
    return [...answers, Math.round(answers.reduce((a, b) => a + b) / 5 + 2e7 * normal())].join()
  })
  for (const names of [topics, questions]) {
    const [project, page] = ['p.lariat', 'p.html'].map((name) => join(folder, name))
    run(
      'compare',
      write('p.csv', [names.join(), ...rows].join('\n')),
      '--target',
      names[5],
      '--models',
      'ols',
      '--save',
      project,
      '--force',
    )
    for (const language of ['en', 'fr']) {
      run('report', project, '--out', page, '--force', '--language', language)
      const { height, charts } = await lariat.app.evaluate(
        async ({ BrowserWindow, session }, html) => {
          const window = new BrowserWindow({
            show: false,
            width: 900,
            webPreferences: { session: session.fromPartition('measure') },
          })
          await window.loadURL(`data:text/html;base64,${html}`)
          const measured = await window.webContents.executeJavaScript(`document.fonts.ready.then(() => {
          const page = document.querySelector('.page-one')
          return { height: page.offsetHeight, charts: page.querySelectorAll('svg').length }
        })`)
          window.destroy()
          return measured
        },
        readFileSync(page, 'base64'),
      )
      expect(charts).toBe(1)
      // A4 leaves 995 pixels between its margins.
      expect(height).toBeGreaterThan(880)
      expect(height).toBeLessThan(993)
    }
  }
})
