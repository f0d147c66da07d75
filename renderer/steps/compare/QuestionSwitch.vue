<script setup lang="ts">
import { computed } from 'vue'
import type { Comparison, Validation } from '@shared/comparison'
import { shortName } from '@shared/long-names'
import { describeQuestion, explainQuestion, SHUFFLED, type RowSplit } from '@shared/split'
import { t } from '@shared/wording'
import ExplainedTerm from '../../components/ExplainedTerm.vue'
import ViewSwitch from '../../components/ViewSwitch.vue'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import AheadControl from '../time/AheadControl.vue'

const props = defineProps<{ result: Comparison }>()
const project = useProject()
const comparison = useComparison()

const split = computed(() => props.result.split ?? SHUFFLED)
const date = computed(() => project.dataset.columns.find(({ type, missing }) => type === 'date' && !missing))

/** The question of these scores, and the other one that the table allows. */
const questions = computed((): RowSplit[] => {
  if (split.value.kind !== 'random') return [SHUFFLED, split.value]
  const other = props.result.advisedSplit ?? (date.value && { kind: 'time' as const, column: date.value.name })
  return other ? [SHUFFLED, other] : []
})
const views = computed(() =>
  questions.value.map((own) => ({
    value: own.kind,
    label: describeQuestion({ ...own, column: own.column && shortName(own.column, 26) }),
  })),
)
const why = computed(() => {
  const { advisedSplit } = props.result
  return advisedSplit
    ? t('question.shuffled', { question: describeQuestion(advisedSplit) })
    : explainQuestion(split.value)
})

function ask(kind: RowSplit['kind']): void {
  const { column, automatic } = questions.value.find((own) => own.kind === kind) ?? SHUFFLED
  const { seed, nested, oneSe } = project.settings.validation
  const way: Pick<Validation, 'by' | 'column'> = automatic ? { by: 'auto', column: null } : { by: kind, column }
  void comparison.runWith({ validation: { ...way, folds: null, seed, nested, oneSe } })
}
</script>

<template>
  <div v-if="questions.length" class="row question">
    <ExplainedTerm class="heading" :explanation="why">{{ t('question.label') }}</ExplainedTerm>
    <ViewSwitch
      :key="comparison.running ? 1 : 0"
      :label="t('question.label')"
      :views="views"
      :model-value="split.kind"
      @update:model-value="ask"
    />
    <AheadControl v-if="result.time" :ahead="split.ahead" :time="result.time" />
    <div class="why">
      <p class="two-lines muted small" :title="why">{{ why }}</p>
    </div>
  </div>
</template>

<style scoped>
.question {
  flex: none;
}
.why {
  flex: 1;
  container-type: inline-size;
}
p {
  -webkit-line-clamp: 3;
}
@container (width < 200px) {
  p {
    display: none;
  }
}
.question :deep(label) {
  max-width: 320px;
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
