<script setup lang="ts">
import { X } from 'lucide-vue-next'
import { computed, shallowRef } from 'vue'
import { isoDate } from '@shared/dataset'
import { shortName } from '@shared/long-names'
import { describeFlag, predictionHeadings, type Control, type Prediction } from '@shared/prediction'
import { LONGEST_SCENARIO_NAME, MOST_SCENARIOS } from '@shared/scenarios'
import { byKey, valueIn, valueText } from '@shared/what-if'
import { t } from '@shared/wording'
import AppButton from '../../../components/AppButton.vue'
import AppCard from '../../../components/AppCard.vue'
import CopyTable from '../../../components/CopyTable.vue'
import IconButton from '../../../components/IconButton.vue'
import type { Cell } from '../../../components/spreadsheet-text'
import { useAnswer } from '../../../stores/answer'
import { useComparison } from '../../../stores/comparison'
import { usePrediction } from '../../../stores/prediction'
import { useProject } from '../../../stores/project'
import { useWhatIf } from '../../../stores/what-if'
import type { Figures } from '../figures'

const MOST_SHOWN = 40

const props = defineProps<{ controls: Control[]; figures: Figures }>()
const project = useProject()
const comparison = useComparison()
const prediction = usePrediction()
const whatIf = useWhatIf()

const typed = shallowRef('')
const isTaken = (name: string): boolean => whatIf.scenarios.some((one) => one.name === name)
const usualName = computed(() => {
  let number = whatIf.scenarios.length + 1
  while (isTaken(t('scenarios.usualName', { number }))) number++
  return t('scenarios.usualName', { number })
})
const name = computed(() => typed.value.trim() || usualName.value)
const isFull = computed(() => whatIf.scenarios.length >= MOST_SCENARIOS && !isTaken(name.value))

function save(): void {
  whatIf.save(name.value, props.controls)
  typed.value = ''
}

const saved = computed(() => {
  const { renames } = project.settings
  return whatIf.scenarios
    .map(({ values }) => byKey(values, renames))
    .map((given) => props.controls.map((control) => valueIn(given, control, renames)))
})
const { current: answers } = useAnswer('whatIf.cases', () =>
  prediction.ref && saved.value.length ? { ...prediction.ref, cases: saved.value } : null,
)
/** This case, and then each scenario. */
const predictions = computed(() => [prediction.answer, ...saved.value.map((_, at) => answers.value?.[at])])
const rows = computed(() =>
  props.controls.map((control, place) => ({
    control,
    values: [prediction.valueOf(control), ...saved.value.map((own) => own[place])],
  })),
)
const differing = computed(() => rows.value.filter(({ values }) => new Set(values).size > 1))
const headings = computed(() =>
  comparison.result ? predictionHeadings(comparison.result.target, comparison.result.response, prediction.level) : [],
)

function differenceOf({ value }: Prediction): number {
  const { shown } = props.figures
  return shown(value) - shown(prediction.answer?.value ?? value)
}

function rangeOf({ low, high }: Prediction): string {
  const { value } = props.figures
  return low === null || high === null ? '' : t('scenarios.range', { low: value(low), high: value(high) })
}

function cells(): Cell[][] {
  return [
    [t('whatIf.shares.column'), t('scenarios.current'), ...whatIf.scenarios.map((one) => one.name)],
    ...headings.value.map((heading, at) => [
      heading,
      ...predictions.value.map((one) => [one?.value, one?.low, one?.high][at] ?? null),
    ]),
    ...rows.value.map(({ control, values }) => [
      control.name,
      ...values.map((value) => (control.type === 'date' && typeof value === 'number' ? isoDate(value) : value)),
    ]),
  ]
}
</script>

<template>
  <AppCard :title="t('scenarios.title')">
    <template #tools><CopyTable v-if="saved.length" :rows="cells" /></template>
    <form class="row" @submit.prevent="save">
      <input
        v-model="typed"
        class="fill"
        :maxlength="LONGEST_SCENARIO_NAME"
        :placeholder="usualName"
        :aria-label="t('scenarios.name')"
      />
      <AppButton type="submit" :disabled="isFull">
        {{ t(isTaken(name) ? 'scenarios.replace' : 'scenarios.save') }}
      </AppButton>
    </form>
    <p v-if="isFull" class="muted small">{{ t('scenarios.full', { most: MOST_SCENARIOS }) }}</p>
    <p v-if="!saved.length" class="empty">{{ t('scenarios.none') }}</p>
    <div v-else class="scroller" role="group" tabindex="0" :aria-label="t('scenarios.title')">
      <table>
        <thead>
          <tr>
            <th scope="col">{{ t('scenarios.current') }}</th>
            <th v-for="{ name: own, values } in whatIf.scenarios" :key="own" scope="col">
              <span class="name">
                <button
                  type="button"
                  :title="t('scenarios.load', { name: own })"
                  @click="whatIf.startFrom(values, { name: own })"
                >
                  <span class="clamped">{{ own }}</span>
                </button>
                <IconButton :icon="X" :label="t('scenarios.remove', { name: own })" @click="whatIf.remove(own)" />
              </span>
            </th>
          </tr>
        </thead>
        <tbody class="predictions">
          <tr>
            <td v-for="(one, at) in predictions" :key="at">
              <template v-if="one">
                <strong>{{ figures.value(one.value) }}</strong>
                <p v-if="one.low !== null" class="muted small">{{ rangeOf(one) }}</p>
                <p v-if="differenceOf(one)" class="small" :title="t('scenarios.difference')">
                  {{ figures.change(differenceOf(one)) }}
                </p>
                <p v-if="one.flags.length" class="flag small">{{ describeFlag(one.flags[0]) }}</p>
              </template>
            </td>
          </tr>
        </tbody>
        <tbody v-for="{ control, values } in differing.slice(0, MOST_SHOWN)" :key="control.name">
          <tr>
            <th class="heading" scope="rowgroup" :colspan="values.length" :title="control.name">
              <span>{{ shortName(control.name) }}</span>
            </th>
          </tr>
          <tr class="values">
            <td v-for="(value, at) in values" :key="at" :class="{ other: value !== values[0] }">
              {{ valueText(value, control) }}
            </td>
          </tr>
        </tbody>
      </table>
      <p v-if="differing.length > MOST_SHOWN" class="rest muted small">
        {{ t('scenarios.more', { count: differing.length - MOST_SHOWN }) }}
      </p>
      <p v-else-if="differing.length && differing.length < rows.length" class="rest muted small">
        {{ t('scenarios.alike') }}
      </p>
    </div>
  </AppCard>
</template>

<style scoped>
.scroller {
  flex: 1 1 0;
  min-height: 128px;
  margin: 0 -8px;
  overflow: auto;
  scrollbar-width: thin;
}
thead {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--surface);
}
thead th {
  width: calc(100% / v-bind('predictions.length'));
  min-width: 116px;
  color: var(--text);
  font-size: inherit;
  font-weight: 550;
}
td {
  vertical-align: top;
  overflow-wrap: break-word;
}
.name {
  display: flex;
  gap: 2px;
  align-items: center;
}
.name > :first-child {
  color: var(--accent);
  overflow-wrap: anywhere;
}
.clamped {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
strong {
  font-size: 17px;
  font-weight: 650;
  white-space: nowrap;
}
tbody th {
  padding-bottom: 0;
}
tbody th span,
.rest {
  position: sticky;
  left: 8px;
}
.values {
  border: 0;
}
.values td {
  padding-top: 0;
}
.other {
  font-weight: 650;
}
.rest {
  width: fit-content;
  margin: 6px 8px;
}
.flag {
  color: var(--warning);
}
</style>
