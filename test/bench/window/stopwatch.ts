import type { Lariat } from '../../e2e/lariat'
import { watchMemory } from '../measure.js'

/** What the answer looks like: the text of the element `selector`, once it is new, fits `pattern`, and nothing is busy. */
interface Answer {
  selector: string
  pattern?: string
  busy?: string
}

/**
 * Milliseconds from the user's last input event to the frame that shows its answer. The page does the timing, since
 * Playwright's own round trips would be most of it. An action with no event, such as a menu's, counts from its start.
 */
export async function timeAnswer({ page }: Lariat, action: () => Promise<unknown>, answer: Answer): Promise<number> {
  await page.evaluate(({ selector, pattern = '', busy = '[aria-busy="true"]' }) => {
    const read = () => document.querySelector(selector)?.textContent
    const before = read()
    let start = performance.now()
    const listening = new AbortController()
    for (const type of ['click', 'keydown', 'wheel', 'pointermove'])
      addEventListener(type, (event) => (start = event.timeStamp), { capture: true, signal: listening.signal })
    globalThis.answered = new Promise((resolve) => {
      // Looking at every frame would make frames, and take a core from what is timed.
      const observer = new MutationObserver(() => {
        const now = read()
        if (!now || now === before || !new RegExp(pattern).test(now) || document.querySelector(busy)) return
        observer.disconnect()
        listening.abort()
        // The timer runs once the next frame has been painted.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))
      })
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
    })
  }, answer)
  await action()
  return page.evaluate(() => globalThis.answered)
}

export async function medianOf(times: number, measure: (turn: number) => Promise<number>) {
  const measured = []
  for (let turn = 0; turn < times; turn++) measured.push(await measure(turn))
  return measured.sort((a, b) => a - b)[times >> 1]
}

/** From now on, follows the longest task of the renderer and of the main process, and the memory of all processes. */
export async function watchLoad({ app, page }: Lariat) {
  const peak = watchMemory(app.process().pid)
  await page.evaluate(() => {
    globalThis.tasks = []
    new PerformanceObserver((list) =>
      globalThis.tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' })
  })
  await app.evaluate(() => {
    globalThis.delays = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 5 })
    globalThis.delays.enable()
  })
  return {
    /** Since the last call. The renderer does not report tasks under 50 ms. */
    longestTasks: async () => ({
      renderer: await page.evaluate(() => Math.max(0, ...globalThis.tasks.splice(0))),
      main: await app.evaluate(() => {
        const longest = globalThis.delays.max / 1e6
        globalThis.delays.reset()
        return longest
      }),
    }),
    peak,
  }
}
