<script setup lang="ts">
import { computed, useId } from 'vue'
import { isoDate } from '@shared/dataset'
import { formatExact } from '@shared/format'
import { describeFlag, type Case, type Control, type Flag } from '@shared/prediction'
import { inScaleOrder } from '@shared/scales'
import { isSwitch, valueText } from '@shared/what-if'
import { t } from '@shared/wording'
import NumberBox from '../../components/NumberBox.vue'
import ShortName from '../../components/ShortName.vue'

const MS_PER_DAY = 86_400_000

/** `stacked` gives the name a line of its own. */
const props = defineProps<{ control: Control; flag?: Flag; stacked: boolean }>()
const value = defineModel<Case[number]>({ required: true })
const id = useId()

const number = computed(() => (typeof value.value === 'number' ? value.value : null))
/** A row of the table may hold a level that the model never saw. */
const levels = computed(() => {
  const { levels: known, scale } = props.control
  if (!known) return null
  const all = [...new Set([...known, typeof value.value === 'string' ? value.value : known[0]])]
  if (value.value === null && !all.includes(null)) all.push(null)
  const sorted = all.sort((a, b) => (a ?? '').localeCompare(b ?? '', [], { numeric: true }))
  return inScaleOrder(sorted, scale, (level) => level ?? '')
})
/** Whole steps, so that the slider stops on round numbers. */
const steps = computed(() => {
  const { min, max, step } = props.control
  return { min: Math.ceil((min ?? 0) / step), max: Math.floor((max ?? 0) / step) }
})

function slide({ target }: Event): void {
  value.value = Number(((target as HTMLInputElement).valueAsNumber * props.control.step).toPrecision(15))
}

function type(typed: number | null): void {
  value.value = Number.isFinite(typed) ? typed : null
}
</script>

<template>
  <li :class="{ stacked }">
    <label :for="id"><ShortName :name="control.name" /></label>
    <select v-if="levels" :id="id" v-model="value" class="wide">
      <option v-for="level in levels" :key="level ?? ''" :value="level">{{ level ?? t('whatIf.blank') }}</option>
    </select>
    <span v-else-if="isSwitch(control) && (number === null || number === 0 || number === 1)" class="wide row switch">
      <input :id="id" type="checkbox" role="switch" :checked="number === 1" @change="value = number === 1 ? 0 : 1" />
      <span class="muted" aria-hidden="true">{{ valueText(number, control) }}</span>
    </span>
    <template v-else>
      <input
        type="range"
        v-bind="steps"
        :value="Math.round((number ?? control.mean ?? 0) / control.step)"
        :aria-label="t('whatIf.slider', { column: control.name })"
        :aria-valuetext="control.type === 'date' ? isoDate(number ?? NaN) : String(number ?? t('whatIf.blank'))"
        @input="slide"
      />
      <input
        v-if="control.type === 'date'"
        :id="id"
        type="date"
        :value="isoDate(Math.floor(number ?? NaN))"
        @change="type(($event.target as HTMLInputElement).valueAsNumber / MS_PER_DAY)"
      />
      <NumberBox
        v-else
        :id="id"
        class="number"
        :model-value="number"
        :step="control.step"
        :percent="control.percent"
        :grouped="Math.abs(control.max ?? 0) >= 10_000"
        :unit="control.unit"
        :placeholder="t('whatIf.blank')"
        @update:model-value="type"
      />
    </template>
    <p v-if="number !== null && control.codes.includes(number)" class="flag small" role="note">
      {{ t('whatIf.code', { code: formatExact(number) }) }}
    </p>
    <p v-else-if="flag" class="flag small" role="note">{{ describeFlag(flag) }}</p>
    <p v-else-if="control.lookup" class="source muted small">{{ t('whatIf.lookedUp', { file: control.lookup }) }}</p>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 0.6fr) 120px;
  gap: 0 12px;
  align-items: center;
  padding: 4px 2px;
  border-top: 1px solid var(--line-soft);
}
.stacked {
  grid-template-columns: minmax(0, 1fr) 140px;
  row-gap: 2px;
}
.stacked label {
  grid-column: 1 / -1;
}
li > input {
  width: 100%;
  margin: 0;
}
.wide {
  grid-column: span 2;
}
.switch {
  height: 32px;
}
.switch input {
  width: 34px;
  height: 20px;
  margin: 0;
  border-radius: 10px;
  background: radial-gradient(circle, var(--surface) 7px, transparent 7.5px) left / 20px no-repeat var(--muted);
  cursor: pointer;
  appearance: none;
}
.switch :checked {
  background-color: var(--accent);
  background-position: right;
}
@media (forced-colors: active) {
  .switch input {
    appearance: auto;
  }
}
.flag,
.source {
  grid-column: 1 / -1;
  text-align: right;
}
.flag {
  color: var(--warning);
}
</style>
