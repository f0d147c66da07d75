<script setup lang="ts">
import { computed, reactive, shallowRef, useId } from 'vue'
import { foldWord } from '@shared/dataset'
import type { StepOf } from '@shared/preparation'
import { t } from '@shared/wording'
import AppButton from '../../../components/AppButton.vue'
import { useAnswer } from '../../../stores/answer'
import StepDialog from './StepDialog.vue'

const AT_A_TIME = 100

const { step, place } = defineProps<{ step: StepOf<'merge-levels'>; place: number }>()
const { latest: found } = useAnswer('prepare.levels', () => ({ place, column: step.column }))
/** A level that the data no longer has may come back. */
const levels = computed(() => {
  const all = [...(found.value ?? []), ...step.changes.map(({ from }) => from)]
  return [...new Map(all.map((level) => [foldWord(level), level])).values()].sort((a, b) => a.localeCompare(b))
})
const names = reactive(new Map(step.changes.map(({ from, to }) => [from, to])))
const nameOf = (level: string): string => names.get(level) ?? level
const after = computed(() => new Set(levels.value.map((level) => nameOf(level).trim()).filter(Boolean)))
const result = computed(() => {
  const changes = levels.value.map((from) => ({ from, to: nameOf(from).trim() })).filter(({ from, to }) => from !== to)
  return changes.length ? { ...step, changes } : null
})
const shown = shallowRef(AT_A_TIME)
const list = useId()
</script>

<template>
  <StepDialog
    :title="t('tidy.merge.title', { column: step.column })"
    :detail="t('tidy.merge.detail')"
    :place="place"
    :result="result"
  >
    <label v-for="level in levels.slice(0, shown)" :key="level" class="pair">
      <span>{{ level }}</span>
      <input
        :value="nameOf(level)"
        :list="list"
        :placeholder="t('tidy.merge.blank')"
        @input="names.set(level, ($event.target as HTMLInputElement).value)"
      />
    </label>
    <datalist :id="list"><option v-for="name in after" :key="name" :value="name" /></datalist>
    <AppButton v-if="levels.length > shown" small data-repeats @click="shown *= 3">
      {{ t('rename.more', { count: levels.length - shown }) }}
    </AppButton>
    <p class="muted small" role="status">
      {{ t('tidy.merge.count', { before: levels.length, after: new Set([...after].map(foldWord)).size }) }}
    </p>
  </StepDialog>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
  align-items: center;
}
</style>
