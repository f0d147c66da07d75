<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { CallOutput } from '@shared/calls'
import { formatFixed } from '@shared/format'
import { dateOrderSchema, decimalSchema, type ReadingOptions } from '@shared/reading'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppSelect from '../../components/AppSelect.vue'
import NumberBox from '../../components/NumberBox.vue'
import { reread } from './actions'
import MissingCodes from './MissingCodes.vue'
import { TEXT_CHOICES } from './reading-choices'

const props = defineProps<{ reading: CallOutput<'data.reading'> }>()
const options = computed(() => props.reading.options)
const change = (some: ReadingOptions): Promise<void> => reread({ ...options.value, ...some })

type Choice = 'separator' | 'encoding' | 'decimal' | 'dateOrder'
const CHOICES: { name: Choice; values: string[]; label: (value: string) => string }[] = [
  ...TEXT_CHOICES,
  {
    name: 'decimal',
    values: decimalSchema.options,
    label: (value) => t(value === '.' ? 'read.decimal.point' : 'read.decimal.comma'),
  },
  {
    name: 'dateOrder',
    values: dateOrderSchema.options,
    label: (value) => t(`read.dateOrder.${dateOrderSchema.parse(value)}`),
  },
]
const selects = computed(() =>
  CHOICES.flatMap(({ name, values, label }) => {
    const [used, chosen] = [props.reading[name], options.value[name]]
    if (used === null) return []
    const automatic = chosen === undefined ? t('read.automaticIs', { choice: label(used) }) : t('read.automatic')
    const offered = [...new Set([...values, chosen ?? values[0]])].map((value) => ({ value, label: label(value) }))
    return [{ name, chosen, options: [{ value: undefined, label: automatic }, ...offered] }]
  }),
)
const isOverruled = computed(() =>
  Object.entries(options.value).some(
    ([name, value]) => name !== 'sheet' && (Array.isArray(value) ? value.length : value !== undefined),
  ),
)

/** Ahead of the reading while the file is read again, so that the arrows can be pressed in a row. */
const headerRow = shallowRef<number | null>(null)
watch(
  () => props.reading,
  (reading) => (headerRow.value = reading.headerRow),
  { immediate: true },
)

function setHeaderRow(row: number | null): void {
  headerRow.value = row
  void change({ headerRow: row ?? undefined, keepRows: undefined })
}
</script>

<template>
  <div class="stack">
    <AppSelect
      v-if="reading.sheet !== null"
      :model-value="reading.sheet"
      :label="t('read.sheet')"
      :options="reading.sheets.map((value) => ({ value, label: value }))"
      @update:model-value="change({ sheet: $event, headerRow: undefined, keepRows: undefined })"
    />
    <label v-if="reading.headerRow !== null" class="field" :title="t('read.headerRowHint')">
      <span class="heading">{{ t('read.headerRow') }}</span>
      <NumberBox whole :min="0" :model-value="headerRow" @update:model-value="setHeaderRow" />
    </label>
    <AppSelect
      v-for="select in selects"
      :key="select.name"
      :model-value="select.chosen"
      :label="t(`read.${select.name}`)"
      :options="select.options"
      @update:model-value="change({ [select.name]: $event })"
    />
    <MissingCodes :options="options" />
    <AppButton v-if="isOverruled" small @click="reread({ sheet: options.sheet })">{{ t('read.reset') }}</AppButton>
    <p v-if="!reading.sourceKept" class="muted small">{{ t('read.sourceNotKept') }}</p>

    <section v-if="reading.asideCount" id="rows-set-aside">
      <h2>{{ t('read.aside', { rows: reading.asideCount }) }}</h2>
      <div v-for="{ line, reason, text } in reading.asideRows" :key="line" class="row entry">
        <div class="fill">
          <p class="muted small">{{ t('read.asideRow', { line: String(line), reason }) }}</p>
          <p class="clipped" :title="text">{{ text }}</p>
        </div>
        <AppButton v-if="reason !== 'title'" small @click="change({ keepRows: [...(options.keepRows ?? []), line] })">
          {{ t('read.keepRow') }}
        </AppButton>
      </div>
    </section>
    <p v-if="options.keepRows?.length" class="muted small">
      {{ t('read.keptRows', { count: options.keepRows.length, lines: options.keepRows.map(String) }) }}
    </p>
    <section v-if="reading.missingSpellings.length">
      <h2>{{ t('read.spellings') }}</h2>
      <div v-for="{ text, count } in reading.missingSpellings" :key="text" class="row entry">
        <span class="clipped fill">{{ text }}</span>
        <span class="number muted">{{ formatFixed(count, 0) }}</span>
      </div>
    </section>
  </div>
</template>

<style scoped>
h2 {
  margin: 6px 0 4px;
}
.entry {
  padding: 4px 0;
  border-top: 1px solid var(--line-soft);
}
</style>
