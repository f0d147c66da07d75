<script setup lang="ts">
import { computed } from 'vue'
import type { Replacement } from '@shared/calls/data'
import type { Rename } from '@shared/renames'
import { t } from '@shared/wording'
import AppBanner from '../../components/AppBanner.vue'
import AppButton from '../../components/AppButton.vue'
import AppDialog from '../../components/AppDialog.vue'
import { useWork } from '../../stores/work'
import RenameList from './RenameList.vue'
import { describeChanges, warningsOf } from './replacement-words'

const MOST_LEVEL_LISTS = 30

const props = defineProps<{ replacement: Replacement }>()
const emit = defineEmits<{ rename: [renames: Rename[]]; accept: []; dismiss: [] }>()
const work = useWork()

const changes = computed(() => props.replacement.changes)
const levelLists = computed(() =>
  changes.value.levels.filter(({ came, went }) => came.length && went.length).slice(0, MOST_LEVEL_LISTS),
)

/** A rename is of a level of this column; or, for null, of a column. */
const ownerOf = (rename: Rename): string | null => (rename.kind === 'level' ? rename.column : null)
const pairsOf = (owner: string | null): Map<string, string> =>
  new Map(props.replacement.renames.filter((one) => ownerOf(one) === owner).map(({ from, to }) => [from, to]))

function renameColumns(pairs: ReadonlyMap<string, string>): void {
  const before = pairsOf(null)
  const parted = new Set([...before].filter(([from, to]) => pairs.get(from) !== to).map(([, to]) => to))
  const levels = props.replacement.renames.filter((one) => one.kind === 'level' && !parted.has(one.column))
  emit('rename', [...[...pairs].map(([from, to]): Rename => ({ kind: 'column', from, to })), ...levels])
}

function renameLevels(column: string, pairs: ReadonlyMap<string, string>): void {
  const others = props.replacement.renames.filter((one) => ownerOf(one) !== column)
  emit('rename', [...others, ...[...pairs].map(([from, to]): Rename => ({ kind: 'level', column, from, to }))])
}
</script>

<template>
  <AppDialog
    :title="t('replace.question', { file: replacement.file })"
    :detail="t('replace.rows', replacement.rows)"
    @dismiss="emit('dismiss')"
  >
    <AppBanner v-for="text in warningsOf(replacement)" :key="text" tone="warning" role="note" :text="text" />
    <ul>
      <li v-for="text in describeChanges(replacement)" :key="text">{{ text }}</li>
    </ul>
    <RenameList
      v-if="changes.came.length && changes.went.length"
      :label="t('rename.columns')"
      :names="changes"
      :model-value="pairsOf(null)"
      @update:model-value="renameColumns"
    />
    <RenameList
      v-for="levels in levelLists"
      :key="levels.name"
      merges
      :label="t('rename.levels', { column: levels.name })"
      :names="levels"
      :model-value="pairsOf(levels.name)"
      @update:model-value="renameLevels(levels.name, $event)"
    />
    <template #buttons>
      <p class="fill muted small">{{ t('replace.hint') }}</p>
      <AppButton @click="emit('dismiss')">{{ t('dialog.cancel') }}</AppButton>
      <AppButton kind="main" :disabled="work.blocked || !replacement.rows.after" @click="emit('accept')">
        {{ t('replace.accept') }}
      </AppButton>
    </template>
  </AppDialog>
</template>
