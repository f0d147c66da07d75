import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import { ensureElectron } from '../../scripts/setup/electron.js'
import { isRoot, root } from '../../scripts/setup/shell.js'

/** The checkout's app, or the packaged program that LARIAT_APP names, with its data folder inside `folder`. */
export function appCommand(folder: string) {
  const program = process.env.LARIAT_APP ? [process.env.LARIAT_APP] : [ensureElectron(), root]
  return [...program, `--user-data-dir=${join(folder, 'user-data')}`, ...(isRoot ? ['--no-sandbox'] : [])]
}

/** The real app, driven as a user would. Native dialogs are answered from here. */
export class Lariat {
  /** Uncaught errors, and anything else that the page logged as one. */
  readonly errors: string[] = []

  constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
  ) {
    page.on('pageerror', (error) => this.errors.push(String(error)))
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  /** Starts the app with its own data folder inside `folder`. */
  static launch(folder: string, ...args: string[]) {
    return Lariat.start([...appCommand(folder), ...args])
  }

  static async start([executablePath, ...args]: string[]) {
    const app = await _electron.launch({ executablePath, args, chromiumSandbox: !isRoot })
    const lariat = new Lariat(app, await app.firstWindow())
    await lariat.page.getByRole('main').waitFor()
    await lariat.answerPrompts('Don’t Save')
    return lariat
  }

  get headline() {
    return this.page.getByRole('heading', { level: 1 })
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true })
  }

  tab(name: string) {
    return this.page.getByRole('tab', { name })
  }

  /** Presses the step's main button. */
  next() {
    return this.page.getByRole('main').locator('header').getByRole('button').last().click()
  }

  async chooseTarget(column: string) {
    await this.button(/^Column to predict/).click()
    await this.page.getByRole('searchbox').fill(column)
    await this.page.getByRole('option', { name: column, exact: true }).click()
  }

  /** From the Data step to a finished comparison, on the defaults. */
  async compare(target: string) {
    await this.chooseTarget(target)
    await this.goTo('Compare')
    await this.finished()
  }

  /** The quick models are shown first: this waits for the others. */
  finished() {
    return this.page.getByRole('main').locator('header button:enabled', { hasText: /^Use / }).waitFor()
  }

  goTo(step: string) {
    return this.page
      .getByRole('navigation')
      .getByRole('button', { name: new RegExp(`^${step}`) })
      .click()
  }

  menu(id: string) {
    return this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)
  }

  /** From now on, the Open and Save dialogs give this path. */
  chooseInDialogs(path: string) {
    return this.app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
    }, path)
  }

  /** From now on, message boxes are answered with this button. */
  answerPrompts(button: string) {
    return this.app.evaluate(({ dialog }, button) => {
      globalThis.prompts = []
      dialog.showMessageBox = async (_window, { message, buttons = [] }) => {
        globalThis.prompts.push(message)
        return { response: buttons.indexOf(button) }
      }
    }, button)
  }

  /** What was asked since `answerPrompts`. */
  prompts() {
    return this.app.evaluate(() => globalThis.prompts)
  }

  async open(path: string) {
    await this.chooseInDialogs(path)
    await this.menu('open')
  }

  /** Goes as far as the question that Replace data asks. */
  async offerData(path: string) {
    await this.chooseInDialogs(path)
    await this.goTo('Data')
    await this.button('Replace data').click()
    await this.button('With a file…').click()
  }

  async replaceData(path: string) {
    await this.offerData(path)
    await this.button('Replace').click()
    await this.page.getByText('The data was replaced').waitFor()
  }

  /** The id of the process that compares models. */
  fitter() {
    return this.app.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Lariat comparing')?.pid)
  }

  async resize(width: number, height: number) {
    await this.app.evaluate(
      ({ BrowserWindow }, [width, height]) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      [width, height],
    )
    await this.page.waitForFunction((width) => innerWidth === width, width)
  }

  /** Asks the main process, as the page does. */
  async call(name: string, input?: unknown) {
    const outcome = await this.page.evaluate(
      async ([name, input]) => [...(await window.lariat.call(-1, name, input))][0],
      [name, input],
    )
    if ('fault' in outcome) throw new Error(JSON.stringify(outcome.fault))
    return outcome.value
  }

  /** Ends the app and all its processes, with no chance to tidy up. Playwright starts it as a group of its own. */
  async kill() {
    const [{ pid }, closed] = [this.app.process(), this.app.waitForEvent('close')]
    if (process.platform === 'win32') execFileSync('taskkill', ['/pid', String(pid), '/T', '/F'])
    else process.kill(-pid, 'SIGKILL')
    await closed
  }

  async quit() {
    if (this.page.isClosed()) return
    // By its place, which is the same in every language: Save, Don’t Save, Cancel.
    await this.app.evaluate(({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 1 })))
    await this.app.close()
  }
}
