<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { formatNumber } from '@shared/format'
import { shortName } from '@shared/long-names'
import { t } from '@shared/wording'
import AppButton from './AppButton.vue'
import type { Cell } from './spreadsheet-text'

/** Screen readers need real rows, so a long table grows on request where a list would be virtual. */
const CELLS_AT_A_TIME = 600
const MOST_COLUMNS = 50
const LONGEST_HEADING = 36

/** `rows` starts with the headings. */
const props = defineProps<{ rows: Cell[][]; label: string }>()
const pages = shallowRef(1)
const shown = computed(() => pages.value * Math.ceil(CELLS_AT_A_TIME / Math.min(props.rows[0].length, MOST_COLUMNS)))

function text(cell: Cell): string {
  if (typeof cell === 'string') return cell
  return cell !== null && Number.isFinite(cell) ? formatNumber(cell, 4) : t('table.none')
}
const isNumbers = (place: number): boolean => typeof props.rows[1]?.[place] !== 'string'
</script>

<template>
  <div class="figures" role="group" tabindex="0" :aria-label="label">
    <table :aria-label="label">
      <thead>
        <tr>
          <component
            :is="cell ? 'th' : 'td'"
            v-for="(cell, place) in rows[0].slice(0, MOST_COLUMNS)"
            :key="place"
            :class="{ number: isNumbers(place) }"
            >{{ typeof cell === 'string' ? shortName(cell, LONGEST_HEADING) : cell }}</component
          >
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows.slice(1, shown + 1)" :key="index">
          <component
            :is="place || isNumbers(0) ? 'td' : 'th'"
            v-for="(cell, place) in row.slice(0, MOST_COLUMNS)"
            :key="place"
            :class="{ number: isNumbers(place) }"
            >{{ text(cell) }}</component
          >
        </tr>
      </tbody>
    </table>
    <p v-if="rows[0].length > MOST_COLUMNS" class="muted">{{ t('table.someColumns', { count: MOST_COLUMNS }) }}</p>
    <AppButton v-if="rows.length > shown + 1" small data-repeats @click="pages++">
      {{ t('table.moreRows', { count: rows.length - shown - 1 }) }}
    </AppButton>
  </div>
</template>

<style scoped>
.figures {
  flex: 1 1 0;
  min-height: 150px;
  overflow: auto;
  scrollbar-width: thin;
}
thead {
  position: sticky;
  top: 0;
  background: var(--surface);
}
th {
  white-space: nowrap;
}
/* A long level wraps, or it would push every figure out of sight. */
th:first-child {
  min-width: 130px;
  white-space: normal;
}
</style>
