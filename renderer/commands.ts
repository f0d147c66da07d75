import { until } from '@vueuse/core'
import type { Command } from '@shared/bridge'
import { bridge } from './call'
import { adoptLanguage } from './language'
import { useSteps } from './steps'
import { useComparison } from './stores/comparison'
import { useProject } from './stores/project'
import { useWork } from './stores/work'

/** Carries out what the menus ask. */
export function obeyCommands(): void {
  const project = useProject()
  const work = useWork()
  const comparison = useComparison()
  const steps = useSteps()

  function obey(command: Command): unknown {
    if (command === 'open') return project.open({ from: 'dialog' })
    if (command === 'openOffered') return project.open({ from: 'offered' })
    if (!project.id) return
    if (command === 'save' || command === 'saveAs') return project.save(command === 'saveAs')
    if (command === 'run') return comparison.run()
    if (command === 'close') return project.close()
    if (command === 'undo' || command === 'redo') {
      // While the user types, these belong to the text.
      const typing = document.activeElement?.matches(':read-write')
      return (typing && document.execCommand(command)) || project[command]()
    }
    const entry = steps.value.find(({ step }) => command === `step.${step}`)
    return entry?.reachable && project.show({ step: entry.step })
  }

  bridge.onCommand(async (command) => {
    if (command === 'adoptLanguage') return adoptLanguage()
    // A file from outside waits its turn. A menu item that is pressed meanwhile does nothing.
    if (command === 'openOffered') await until(() => work.blocked).toBe(false)
    if (!work.blocked) await obey(command)
  })
}
