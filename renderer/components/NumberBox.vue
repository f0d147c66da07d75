<script setup lang="ts">
import { computed, shallowRef, useId, useTemplateRef, watch, watchPostEffect } from 'vue'
import { formatExact, formatNumber } from '@shared/format'
import { readTypedNumber } from '@shared/typed-number'
import { t } from '@shared/wording'
import AppButton from './AppButton.vue'

/** Every box that takes one number. Its value changes on Enter, on leaving it, and with the up and down arrows. */
defineOptions({ inheritAttrs: false })
const {
  whole,
  percent,
  grouped,
  min = -Infinity,
  step = 1,
} = defineProps<{
  whole?: boolean
  /** For a whole number. */
  min?: number
  step?: number
  /** The value is a share of 1, shown and typed as a percentage. */
  percent?: boolean
  /** Thousands are set apart, as suits an amount but not a year. */
  grouped?: boolean
  unit?: string | null
}>()
/** Null for an empty box. */
const value = defineModel<number | null>({ required: true })

const input = useTemplateRef('input')
const remarkId = useId()
/** What was typed, until it becomes the value. */
const draft = shallowRef<string>()
const wasRefused = shallowRef(false)
watch(value, () => (draft.value = undefined))
watch(draft, () => (wasRefused.value = false), { flush: 'sync' })

const tidy = (number: number): number => Number(number.toPrecision(15))
const shown = computed(() => {
  if (value.value === null) return ''
  const number = percent ? tidy(100 * value.value) : value.value
  // Spaces, since a comma or a point between thousands would be asked about after each edit.
  return grouped ? formatExact(number).replace(/(?<=^\D?\d+)(?=(\d{3})+(?!\d))/g, '\u202f') : formatExact(number)
})
const readings = computed(() => {
  const text = draft.value ?? shown.value
  return readTypedNumber(percent ? text.replace('%', '') : text, { whole }).filter((number) => number >= min)
})
const complaint = computed(() => {
  if (!draft.value?.trim() || readings.value.length === 1) return ''
  if (readings.value.length) return t('number.which')
  return min > -Infinity ? t('number.atLeast', { min: formatNumber(min) }) : t(whole ? 'number.whole' : 'number.any')
})
// A form is not sent while one of its boxes holds something else than its value.
watchPostEffect(() => input.value?.setCustomValidity(complaint.value))

function take(number: number | undefined): void {
  draft.value = undefined
  const next = number === undefined ? null : percent ? tidy(number / 100) : number
  if (next !== value.value) value.value = next
}

function commit(event: Event): void {
  if (draft.value === undefined) return
  if (!complaint.value) return take(readings.value[0])
  event.preventDefault()
  wasRefused.value = true
}

function move(direction: 1 | -1): void {
  if (complaint.value) return
  take(Math.max(min, tidy((readings.value[0] ?? 0) + direction * step * (percent ? 100 : 1))))
}

function answer(number: number): void {
  take(number)
  input.value?.focus()
}
</script>

<template>
  <span class="number-box">
    <input
      ref="input"
      v-bind="$attrs"
      role="spinbutton"
      inputmode="decimal"
      autocomplete="off"
      :value="draft ?? shown"
      :aria-valuenow="value ?? undefined"
      :aria-valuetext="shown || undefined"
      :aria-invalid="wasRefused"
      :aria-describedby="wasRefused ? remarkId : undefined"
      @input="draft = ($event.target as HTMLInputElement).value"
      @blur="commit"
      @keydown.enter="commit"
      @keydown.up.prevent="move(1)"
      @keydown.down.prevent="move(-1)"
    />
    <span v-if="percent || unit" class="muted small" aria-hidden="true">{{ percent ? '%' : unit }}</span>
    <span v-if="wasRefused" :id="remarkId" class="remark small" role="alert">
      <span>{{ complaint }}</span>
      <AppButton v-for="number in readings" :key="number" small @click="answer(number)">{{
        formatExact(number)
      }}</AppButton>
    </span>
  </span>
</template>

<style scoped>
.number-box {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 6px;
  align-items: center;
  min-width: 0;
}
input {
  flex: 1;
  width: 0;
}
.remark {
  display: flex;
  flex: 0 0 100%;
  flex-wrap: wrap;
  gap: 4px;
  color: var(--danger);
}
.remark span {
  flex: 0 0 100%;
}
</style>
