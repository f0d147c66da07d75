<script setup lang="ts">
import { ArrowRight, Plus, X } from 'lucide-vue-next'
import { computed } from 'vue'
import type { Control } from '@shared/prediction'
import { factsOf } from '@shared/responses'
import { describeReach, MOST_LEVERS, valueText } from '@shared/what-if'
import { t } from '@shared/wording'
import AppButton from '../../../components/AppButton.vue'
import AppCard from '../../../components/AppCard.vue'
import ColumnPicker from '../../../components/ColumnPicker.vue'
import IconButton from '../../../components/IconButton.vue'
import NumberBox from '../../../components/NumberBox.vue'
import ShortName from '../../../components/ShortName.vue'
import { useAnswer } from '../../../stores/answer'
import { useComparison } from '../../../stores/comparison'
import { usePrediction } from '../../../stores/prediction'
import { useWhatIf } from '../../../stores/what-if'
import type { Figures } from '../figures'

const props = defineProps<{ controls: Control[]; figures: Figures }>()
const comparison = useComparison()
const prediction = usePrediction()
const whatIf = useWhatIf()

const subject = computed(() => {
  const { target = '', response, recipe } = comparison.result ?? {}
  const isChance = !!response && factsOf(response).isChance
  return {
    isChance,
    percent: isChance || recipe?.inputs.find(({ name }) => name === target)?.percent,
    label:
      response?.kind === 'yes-no'
        ? t('goal.label.yesNo', { target, positive: response.positive })
        : t('goal.label', { target }),
  }
})
const side = computed({
  get: () => whatIf.goal.side ?? (subject.value.isChance ? 'atMost' : 'atLeast'),
  set: (own) => (whatIf.goal = { ...whatIf.goal, side: own }),
})
const value = computed({
  get: () => whatIf.goal.value ?? null,
  set: (own) => (whatIf.goal = { ...whatIf.goal, value: own }),
})
/** Of those that the user named, the ones that this model uses. */
const levers = computed({
  get: () => whatIf.goal.levers.filter((lever) => props.controls.some(({ name }) => name === lever)),
  set: (own) => (whatIf.goal = { ...whatIf.goal, levers: own }),
})
const others = computed(() => props.controls.filter(({ name }) => !levers.value.includes(name)))
const isNoChance = computed(
  () => subject.value.isChance && value.value !== null && !(value.value > 0 && value.value < 1),
)

const question = computed(() => {
  const { ref, values } = prediction
  if (!ref || !values || value.value === null || isNoChance.value || !levers.value.length) return null
  return { ...ref, values, goal: { side: side.value, value: value.value, levers: levers.value } }
})
const { current, latest, stopped, retry } = useAnswer('whatIf.reach', () => question.value, {
  overtake: true,
  subject: () => prediction.ref,
})
const changes = computed(() =>
  props.controls.flatMap((control) => {
    const change = latest.value?.changes.find(({ column }) => column === control.name)
    return change ? { ...change, control } : []
  }),
)

function apply(): void {
  for (const { control, to } of changes.value) whatIf.set(control, to)
}
</script>

<template>
  <AppCard :title="t('goal.title')">
    <div class="stack body">
      <div class="field">
        <span class="muted">{{ subject.label }}</span>
        <div class="goal">
          <select v-model="side" :aria-label="t('goal.side')">
            <option v-for="one in ['atLeast', 'atMost'] as const" :key="one" :value="one">
              {{ t(`goal.${one}`) }}
            </option>
          </select>
          <NumberBox
            v-model="value"
            class="number"
            :aria-label="t('goal.value')"
            :percent="subject.percent"
            :step="subject.percent ? 0.01 : 1"
            :unit="figures.unit"
            grouped
          />
        </div>
        <p v-if="isNoChance" class="refused small" role="alert">{{ t('goal.chanceRange') }}</p>
      </div>
      <div class="field">
        <span class="muted">{{ t('goal.levers') }}</span>
        <div class="levers">
          <span v-for="column in levers" :key="column" class="lever">
            <ShortName :name="column" />
            <IconButton
              :icon="X"
              :label="t('goal.removeLever', { column })"
              @click="levers = levers.filter((one) => one !== column)"
            />
          </span>
          <ColumnPicker
            v-if="others.length && levers.length < MOST_LEVERS"
            :model-value="null"
            :label="t('goal.addLever')"
            :columns="others"
            @update:model-value="$event !== null && (levers = [...levers, $event])"
          >
            <AppButton small><Plus />{{ t('goal.addLever') }}</AppButton>
          </ColumnPicker>
        </div>
      </div>
      <p v-if="!question" class="empty">{{ t('goal.prompt') }}</p>
      <AppButton v-else-if="stopped" class="start" @click="retry">{{ t('work.retry') }}</AppButton>
      <div v-else-if="latest" class="stack result" :class="{ waiting: !current, short: !latest.reached }" role="status">
        <h3>{{ describeReach(latest, figures.value) }}</h3>
        <template v-if="changes.length">
          <ul>
            <li v-for="{ control, from, to } in changes" :key="control.name">
              <ShortName :name="control.name" />
              <span class="change">
                <span class="muted">{{ valueText(from, control) }}</span>
                <ArrowRight role="img" :aria-label="t('goal.to')" />
                <strong>{{ valueText(to, control) }}</strong>
              </span>
            </li>
          </ul>
          <AppButton class="start" small :disabled="!current" @click="apply">{{ t('goal.apply') }}</AppButton>
          <p class="muted small">{{ t('goal.noCause') }}</p>
        </template>
      </div>
    </div>
  </AppCard>
</template>

<style scoped>
.body {
  flex: 1 1 0;
  min-height: 128px;
  margin: 0 -4px;
  padding: 0 4px;
  overflow-y: auto;
  overflow-wrap: anywhere;
  scrollbar-width: thin;
}
.goal {
  display: grid;
  grid-template-columns: auto minmax(0, 180px);
  gap: 8px;
  justify-content: start;
}
.levers {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  min-width: 0;
}
.lever {
  display: flex;
  align-items: center;
  max-width: 100%;
  padding-left: 10px;
  border-radius: var(--radius-small);
  background: var(--accent-soft);
}
.result {
  gap: 6px;
  padding: 10px 12px;
  border-radius: var(--radius-small);
  background: var(--page);
}
.short {
  background: var(--warning-soft);
}
li,
.change {
  display: flex;
  gap: 0 8px;
  align-items: center;
}
li {
  flex-wrap: wrap;
  justify-content: space-between;
  padding: 4px 0;
  border-top: 1px solid var(--line);
}
strong {
  font-weight: 650;
}
.start {
  align-self: start;
}
.refused {
  color: var(--danger);
}
</style>
