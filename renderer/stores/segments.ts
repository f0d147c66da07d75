import { defineStore } from 'pinia'
import { useAnswer } from './answer'
import { useProject } from './project'

/** They are sought once their tab is opened, and outlast a visit to another. */
export const useSegments = defineStore('segments', () => {
  const project = useProject()
  const { current, stopped, retry } = useAnswer(
    'segments.find',
    () => {
      const { step, exploreTab, known, validation } = project.settings
      if (!project.usableTarget || step !== 'explore' || exploreTab !== 'segments') return null
      return { ...project.targetChoice, features: null, exclude: project.excluded, known, validation }
    },
    { overtake: true },
  )
  return { result: current, stopped, retry }
})
