import type { Analyst } from '../services/analyst'
import { Comparer } from '../services/comparer'
import type { Context, Desktop } from '../services/handlers'
import type { Session } from '../services/session'
import { terminalWatch } from './progress'

function unasked(): never {
  throw new Error('The command line cannot ask for this')
}

/** The options stand for the user's answers. A handler that needs any other has no place in the command. */
export function desktopOf(answers: Partial<Desktop> = {}): Desktop {
  return new Proxy(answers, { get: (given, name) => Reflect.get(given, name) ?? unasked }) as Desktop
}

/** What the window's handlers need, for a command. */
export function contextOf(session: Session, answers?: Partial<Desktop>, analyst: Analyst = { run: unasked }): Context {
  const analysts = { explorer: analyst, screener: analyst, comparer: new Comparer(analyst) }
  return { session, desktop: desktopOf(answers), watch: terminalWatch, ...analysts }
}
