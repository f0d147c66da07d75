<script setup lang="ts">
import { computed } from 'vue'
import { cellText } from '@shared/cell-text'
import type { FormulaPreview } from '@shared/calls/prepare'
import { t } from '@shared/wording'
import ShortName from '../../../components/ShortName.vue'
import { useProject } from '../../../stores/project'

const { preview, name, test } = defineProps<{
  preview: FormulaPreview
  name: string
  test?: 'keep-where' | 'drop-where'
}>()
const project = useProject()
const last = computed(() => preview.columns.length - 1)
const isFigure = (at: number): boolean => preview.columns[at].type === 'number' && !(test && at === last.value)

function textOf(cell: number | string | null, at: number): string {
  if (!test || at < last.value) return cellText(cell, preview.columns[at], 6)
  return t(!!cell === (test === 'keep-where') ? 'formula.kept' : 'formula.leftOut')
}

const summary = computed(() => {
  const { rows, blank, true: met } = preview.tried
  const part = rows < project.dataset.rows ? 'first' : 'all'
  if (!test) return t('formula.tried', { rows, blank, part })
  return t('formula.tried.test', { rows, kept: test === 'keep-where' ? met : rows - met, part })
})
</script>

<template>
  <div class="field">
    <table :aria-label="t('formula.preview')">
      <thead>
        <tr>
          <th v-for="(column, at) in preview.columns" :key="at" :class="{ number: isFigure(at) }">
            <ShortName :name="at < last ? column.name : name || t('formula.result')" />
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(cells, row) in preview.cells" :key="row">
          <td v-for="(cell, at) in cells" :key="at" class="clipped" :class="{ number: isFigure(at) }">
            {{ textOf(cell, at) }}
          </td>
        </tr>
      </tbody>
    </table>
    <p class="muted small" role="status">{{ summary }}</p>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
}
th,
td {
  height: 28px;
  padding: 0 10px;
}
td:last-child {
  background: var(--accent-soft);
}
</style>
