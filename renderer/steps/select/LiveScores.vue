<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Comparison } from '@shared/comparison'
import { isOpenLeak } from '@shared/notice'
import { bestScore, formatScore } from '@shared/screening'
import { changedInputs } from '@shared/staleness'
import { verdictOf } from '@shared/verdict'
import { scoreCells } from '@shared/score-table'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import PendingCard from '../../components/PendingCard.vue'
import { useAnswer } from '../../stores/answer'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import { followComparison } from '../../stores/so-far'
import { useRanking } from '../../stores/ranking'
import ScoreTable from '../compare/ScoreTable.vue'
import StepNotices from '../StepNotices.vue'
import { quickSpec, sizeOf, useRuleScore } from './hand-picked'

/** Keeping more than this share of the columns hardly flatters a score, and the rule's would compete for the cores. */
const MOST_PICKED = 0.8

const props = defineProps<{ empty: boolean; offered: number }>()
const project = useProject()
const comparison = useComparison()

// Slow models would keep the user waiting at every tick.
const spec = computed(() => (props.empty || !comparison.spec ? null : quickSpec(comparison.spec)))
const hasOthers = computed(() =>
  comparison.spec?.models.some(({ name }) => !spec.value?.models.some((quick) => quick.name === name)),
)
const run = computed(() => {
  const now = spec.value && { spec: spec.value, dataKey: project.dataset.key }
  return now && project.runs.findLast((made) => !made.stopped && !changedInputs(made, now).length)
})
const subject = (): unknown => [project.targetChoice, project.settings.countTarget]
const stored = useAnswer('compare.result', () => run.value?.id ?? null, { subject })
const arrived = shallowRef<{ question: string; result: Comparison }>()
const questionOf = (asked: unknown): string => JSON.stringify([project.id, project.dataset.key, asked])
const preview = useAnswer('compare.preview', () => (run.value ? null : spec.value), {
  overtake: true,
  subject,
  follow(asked) {
    const question = questionOf(asked)
    return followComparison(asked, (result) => (arrived.value = { question, result }))
  },
})
const current = computed(() => stored.current.value ?? preview.current.value)
/** The first scores of a choice that takes a while. */
const early = computed(() =>
  !current.value && arrived.value?.question === questionOf(spec.value) ? arrived.value.result : undefined,
)
const settled = computed(() =>
  preview.stopped.value ? undefined : (current.value ?? preview.latest.value ?? stored.latest.value),
)
const shown = computed(() => (preview.stopped.value ? undefined : (early.value ?? settled.value)))
const unit = computed(() => (shown.value ? project.unitOf(shown.value.target) : null))
const leaks = computed(() => current.value?.notices.filter(isOpenLeak) ?? [])
const leftOut = computed(
  () => current.value?.notices.filter(({ code, kind }) => code === 'leak' && kind === 'out') ?? [],
)
const ranking = useRanking()
watch(leftOut, (notices) => (ranking.scoredNotices = notices), { immediate: true })
const ruleScore = useRuleScore(() =>
  current.value && (spec.value?.features?.length ?? Infinity) <= MOST_PICKED * props.offered ? spec.value : null,
)

const before = shallowRef<Comparison>()
watch(settled, (_, earlier) => (before.value = earlier))
watch(
  () => JSON.stringify(subject()),
  () => (before.value = undefined),
  { flush: 'post' },
)
</script>

<template>
  <AppCard v-if="empty"
    ><p class="empty">{{ t('live.empty') }}</p></AppCard
  >
  <AppCard
    v-else-if="shown"
    :title="t('live.title')"
    :detail="t(early ? 'live.early' : !current ? 'live.updating' : shown.nested ? 'live.detail' : 'live.notNested')"
    :aria-busy="!current"
  >
    <template #tools><CopyTable :rows="scoreCells.bind(null, shown)" /></template>
    <div class="stack scores" tabindex="0" :class="{ waiting: !current && !early }">
      <ScoreTable :comparison="shown" :unit="unit" brief />
      <StepNotices v-if="leftOut.length" :notices="leftOut" tone="warning" />
      <StepNotices v-if="leaks.length" :notices="leaks" tone="warning" />
      <div v-else-if="!early" class="verdict" aria-live="polite">
        <strong v-if="hasOthers && !shown.recommended">{{ t('live.none') }}</strong>
        <template v-else>
          <strong>{{ verdictOf({ ...shown, effects: undefined }, unit).headline }}</strong>
          <p class="muted">{{ verdictOf(shown, unit).detail }}</p>
        </template>
        <p v-if="hasOthers" class="muted">{{ t('live.others') }}</p>
      </div>
      <p v-if="ruleScore && spec">
        {{ t('live.rule', { top: sizeOf(spec), rule: formatScore(ruleScore, unit) }) }}
      </p>
      <p v-if="before && !early" class="muted">
        {{ t('live.before', { scores: formatScore(bestScore(before), unit) }) }}
      </p>
    </div></AppCard
  >
  <PendingCard v-else :stopped="preview.stopped.value" @retry="preview.retry" />
</template>

<style scoped>
.scores {
  flex: 1 1 0;
  min-height: 200px;
  margin-inline: -16px;
  padding-inline: 16px;
  overflow-y: auto;
  scrollbar-width: thin;
}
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
