<script setup lang="ts">
import { GraduationCap, X } from 'lucide-vue-next'
import {
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
  DialogTrigger,
} from 'reka-ui'
import { computed } from 'vue'
import type { Comparison } from '@shared/comparison'
import { factsOf } from '@shared/responses'
import { scoredModels } from '@shared/verdict'
import { t } from '@shared/wording'
import AppButton from '../../../components/AppButton.vue'
import IconButton from '../../../components/IconButton.vue'
import { useProject } from '../../../stores/project'
import PenaltyLesson from './PenaltyLesson.vue'

const props = defineProps<{ comparison: Comparison }>()
const project = useProject()

/** The number columns, those with most effect first. The best fit's effects are the steadiest. */
const columns = computed(() => {
  const linear = scoredModels(props.comparison).filter((model) => model.kind === 'linear')
  const estimates = linear.sort((a, b) => a.rmse - b.rmse).at(0)?.estimates
  return props.comparison.terms
    .map((term, at) => ({ ...term, strength: Math.abs((estimates?.[at] ?? 0) * term.sd) }))
    .filter(({ level }) => level === null)
    .sort((a, b) => b.strength - a.strength)
    .flatMap(({ column }) => project.columnsByName.get(column) ?? [])
})
</script>

<template>
  <DialogRoot v-if="columns.length && !factsOf(comparison.response).isChance">
    <DialogTrigger as-child>
      <AppButton kind="quiet" small><GraduationCap />{{ t('lesson.title') }}</AppButton>
    </DialogTrigger>
    <DialogPortal>
      <DialogOverlay class="shade" />
      <DialogContent class="floating stack lesson">
        <div>
          <div class="row">
            <DialogTitle class="fill">{{ t('lesson.title') }}</DialogTitle>
            <DialogClose as-child><IconButton :icon="X" :label="t('lesson.close')" /></DialogClose>
          </div>
          <DialogDescription class="muted">{{ t('lesson.intro') }}</DialogDescription>
        </div>
        <PenaltyLesson :target="comparison.target" :columns="columns" />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.lesson.floating {
  position: fixed;
  inset: 0;
  z-index: 10;
  width: min(1120px, 100vw - 48px);
  height: min(760px, 100vh - 40px);
  margin: auto;
  padding: 16px 22px;
  overflow-y: auto;
  background: var(--page);
}
.lesson > div > .row > h2 {
  font-size: 19px;
}
</style>
