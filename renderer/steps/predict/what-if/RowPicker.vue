<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { readTypedNumber } from '@shared/typed-number'
import { t } from '@shared/wording'
import { call } from '../../../call'
import AppButton from '../../../components/AppButton.vue'
import AppPopover from '../../../components/AppPopover.vue'
import { useProject } from '../../../stores/project'
import { useWhatIf } from '../../../stores/what-if'
import { useWork } from '../../../stores/work'

const project = useProject()
const whatIf = useWhatIf()
const work = useWork()
const open = shallowRef(false)
const column = shallowRef<string | null>(null)
const typed = shallowRef('')
const isAbsent = shallowRef(false)
watch([typed, column], () => (isAbsent.value = false))

const keys = computed(() => project.dataset.columns.filter(({ identifier, type }) => identifier || type === 'text'))

async function find(): Promise<void> {
  const isNumber = column.value === null || project.columnsByName.get(column.value)?.type === 'number'
  const value = isNumber ? readTypedNumber(typed.value, { whole: true }).at(0) : typed.value
  const row =
    value === undefined
      ? null
      : await work.perform((watch) => call('whatIf.row', { column: column.value, value }, watch))
  isAbsent.value = row === null
  if (!row) return
  whatIf.startFrom(row.values, { number: row.number })
  open.value = false
}
</script>

<template>
  <AppPopover v-model:open="open">
    <template #trigger>
      <AppButton kind="quiet" small>{{ t('whatIf.row') }}</AppButton>
    </template>
    <form class="stack" @submit.prevent="find">
      <label v-if="keys.length" class="field">
        <span class="heading">{{ t('whatIf.row.by') }}</span>
        <select v-model="column">
          <option :value="null">{{ t('whatIf.row.number') }}</option>
          <option v-for="{ name } in keys" :key="name" :value="name">{{ name }}</option>
        </select>
      </label>
      <label class="field">
        <span class="heading clipped">{{ column ?? t('whatIf.row.number') }}</span>
        <input v-model="typed" autocomplete="off" :aria-invalid="isAbsent" />
      </label>
      <p v-if="isAbsent" class="absent small" role="alert">{{ t('whatIf.row.none') }}</p>
      <AppButton type="submit" kind="main" :disabled="!typed.trim()">{{ t('whatIf.row.go') }}</AppButton>
    </form>
  </AppPopover>
</template>

<style scoped>
form {
  width: 240px;
}
.absent {
  color: var(--danger);
}
</style>
