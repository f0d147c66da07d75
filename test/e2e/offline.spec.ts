import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, test } from './harness'
import { appCommand, Lariat } from './lariat'
import { shopsCsv } from './tables'

const TRACE = ['-f', '--seccomp-bpf', '-qq', '-e', 'trace=connect,sendto,sendmsg,sendmmsg']
const canTrace = spawnSync('strace', [...TRACE, 'true']).status === 0

async function doEverything(lariat: Lariat, data: string, folder: string) {
  const { page } = lariat
  async function save(name: string, press: () => Promise<unknown>) {
    await lariat.chooseInDialogs(join(folder, name))
    await press()
    await expect.poll(() => existsSync(join(folder, name))).toBe(true)
  }
  await lariat.open(data)
  await lariat.chooseTarget('Sales')
  for (const step of ['Explore', 'Select', 'Compare', 'Predict']) {
    await lariat.goTo(step)
    if (step === 'Compare') await expect(lariat.headline).toContainText(/drives? Sales/)
    for (const tab of await page.getByRole('tab').all()) await tab.click()
  }
  await lariat.tab('Score a file').click()
  await lariat.button('Choose a file…').click()
  await lariat.button('Save as Excel…').waitFor()
  await save('scored.xlsx', () => lariat.button('Save as Excel…').click())
  await lariat.tab('Report and exports').click()
  for (const [name, button] of [
    ['calculator.xlsx', 'Save the calculator…'],
    ['report.pdf', 'Save as PDF'],
    ['report.docx', 'Save for Word'],
    ['report.html', 'Save as a web page'],
  ])
    await save(name, () => lariat.button(button).click())
  await save('shops.lariat', () => lariat.menu('save'))
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  await lariat.menu('close')
  await lariat.button(/^shops/).click()
  await page.getByRole('navigation').waitFor()
  // A spell checker would fetch the new language's dictionary.
  await lariat.menu('language.fr')
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr')
}

test('the whole workflow makes no network request', async ({ write, folder }) => {
  test.slow()
  const [netLog, trace] = [join(folder, 'net-log.json'), join(folder, 'trace')]
  const [program, ...args] = appCommand(folder)
  // Playwright puts its own flags first, so strace's cannot go among the arguments.
  const traced = write('traced', `#!/bin/sh\nexec strace ${TRACE.join(' ')} -o '${trace}' '${program}' "$@"\n`)
  chmodSync(traced, 0o700)
  const lariat = await Lariat.start([canTrace ? traced : program, ...args, `--log-net-log=${netLog}`])

  // To show that the trace would see a connection, one is made, to this test's own server.
  const server = createServer((socket) => socket.on('error', () => undefined).end())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  try {
    await doEverything(lariat, write('shops.csv', shopsCsv), folder)
    await lariat.app.evaluate(
      (_, port) =>
        new Promise((done) => process.getBuiltinModule('net').connect(port, '127.0.0.1').resume().on('close', done)),
      port,
    )
  } finally {
    await lariat.quit()
    server.close()
  }
  expect(lariat.errors).toEqual([])

  const { events } = JSON.parse(readFileSync(netLog, 'utf8'))
  expect(events.filter(({ params }) => params?.url || params?.host)).toEqual([])
  if (!canTrace) return void test.info().annotations.push({ type: 'partial', description: 'No strace.' })
  const addressed = readFileSync(trace, 'utf8').match(/sa_family=AF_INET6?,[^}]*/g)
  expect(addressed).toEqual([expect.stringContaining(`htons(${port}), sin_addr=inet_addr("127.0.0.1")`)])
})
