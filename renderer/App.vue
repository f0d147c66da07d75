<script setup lang="ts">
import { useDropZone, useTitle } from '@vueuse/core'
import { TooltipProvider } from 'reka-ui'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { t } from '@shared/wording'
import { bridge } from './call'
import { obeyCommands } from './commands'
import WorkStatus from './components/WorkStatus.vue'
import SideBar from './SideBar.vue'
import { useSteps } from './steps'
import RetryReading from './steps/data/RetryReading.vue'
import StartScreen from './steps/start/StartScreen.vue'
import UnsavedWork from './steps/start/UnsavedWork.vue'
import { useProject } from './stores/project'
import { useWork } from './stores/work'

const project = useProject()
const work = useWork()
const steps = useSteps()
const shown = computed(
  () => steps.value.find(({ step, reachable }) => reachable && step === project.settings.step) ?? steps.value[0],
)

const ready = shallowRef(false)
void project.open({ from: 'offered' }).finally(() => (ready.value = true))
obeyCommands()

useTitle(() => (project.id ? t('app.title', { project: project.status.name }) : t('app.name')))
const { isOverDropZone } = useDropZone(document, { onDrop: (files) => files && bridge.offer(files[0]) })

// The main button goes with its step: the keyboard carries on from the top of the next one.
const main = useTemplateRef('main')
watch(
  () => [project.id, shown.value.step],
  () => document.activeElement === document.body && main.value?.focus(),
  { flush: 'post' },
)
</script>

<template>
  <TooltipProvider :delay-duration="250">
    <div class="app" :aria-busy="work.blocked" :inert="work.blocked && !!work.slowJob">
      <template v-if="project.id">
        <SideBar />
        <main ref="main" :key="project.id" class="fill" tabindex="-1"><component :is="shown.screen" /></main>
      </template>
      <StartScreen v-else-if="ready" />
    </div>
    <p v-if="isOverDropZone" class="drop">{{ t('app.drop') }}</p>
    <WorkStatus>
      <RetryReading />
      <!-- A start from the file manager skips the Start screen, where this is otherwise offered. -->
      <template #above><UnsavedWork v-if="project.id" :key="project.id" floating /></template>
    </WorkStatus>
  </TooltipProvider>
</template>

<style scoped>
.app {
  display: flex;
  height: 100%;
}
.app[inert] {
  opacity: 0.6;
}
.drop {
  position: fixed;
  inset: 12px;
  z-index: 40;
  display: grid;
  place-items: center;
  border: 2px dashed var(--accent);
  border-radius: 16px;
  background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
  color: var(--accent);
  font-size: 21px;
  font-weight: 600;
  pointer-events: none;
}
</style>
