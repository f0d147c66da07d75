<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Comparison } from '@shared/comparison'
import { formatAmount } from '@shared/format'
import { scoredModels, verdictOf } from '@shared/verdict'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import PendingCard from '../../components/PendingCard.vue'
import { useAnswer } from '../../stores/answer'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import { scoreCells } from '../compare/scores'
import ScoreTable from '../compare/ScoreTable.vue'

const props = defineProps<{ empty: boolean }>()
const project = useProject()
const comparison = useComparison()

const stored = useAnswer('compare.result', () => comparison.currentRun?.id ?? null)
const preview = useAnswer('compare.preview', () => (props.empty || comparison.currentRun ? null : comparison.spec), {
  overtake: true,
})
const current = computed(() => stored.current.value ?? preview.current.value)
const shown = computed(() =>
  preview.stopped.value ? undefined : (current.value ?? preview.latest.value ?? stored.latest.value),
)
const unit = computed(() => (shown.value ? project.unitOf(shown.value.target) : null))

const before = shallowRef<Comparison>()
watch(shown, (_, earlier) => (before.value = earlier))
const scoresBefore = computed(() => {
  if (!before.value) return ''
  const { recommended, baseline } = before.value
  const { rmse } = scoredModels(before.value).find(({ name }) => name === recommended) ?? baseline
  return t('summary.compare', { model: t(`model.${recommended ?? 'baseline'}`), rmse: formatAmount(rmse, unit.value) })
})
</script>

<template>
  <AppCard v-if="empty"
    ><p class="empty">{{ t('live.empty') }}</p></AppCard
  >
  <AppCard
    v-else-if="shown"
    :title="t('live.title')"
    :detail="t(!current ? 'live.updating' : shown.nested ? 'live.detail' : 'live.notNested')"
    :aria-busy="!current"
  >
    <template #tools><CopyTable :rows="scoreCells.bind(null, shown)" /></template>
    <div class="stack" :class="{ waiting: !current }">
      <ScoreTable :comparison="shown" :unit="unit" brief />
      <div class="verdict" aria-live="polite">
        <strong>{{ verdictOf(shown, unit).headline }}</strong>
        <p class="muted">{{ verdictOf(shown, unit).detail }}</p>
      </div>
      <p v-if="scoresBefore" class="muted">{{ t('live.before', { scores: scoresBefore }) }}</p>
    </div></AppCard
  >
  <PendingCard v-else :stopped="preview.stopped.value" @retry="preview.retry" />
</template>

<style scoped>
.verdict {
  padding: 10px 12px;
  border-radius: var(--radius-small);
  background: var(--page);
  overflow-wrap: anywhere;
}
strong {
  font-weight: 600;
}
</style>
