<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { LONGEST_RUN_NAME, LONGEST_RUN_NOTE, type RunSummary } from '@shared/run'
import { t } from '@shared/wording'
import { call } from '../../call'
import { useProject } from '../../stores/project'
import { useWork } from '../../stores/work'

const props = defineProps<{ run: RunSummary }>()
const project = useProject()
const work = useWork()

const name = shallowRef(props.run.name ?? '')
const note = shallowRef(props.run.note ?? '')

// At each key, so that saving or closing in the middle of a sentence loses none of it.
watch([name, note], async () => {
  const label = { id: props.run.id, name: name.value.trim(), note: note.value.trim() }
  const sentFor = project.id
  const runs = await work.perform(() => call('runs.label', label))
  if (runs && project.id === sentFor) project.setRuns(runs)
})
</script>

<template>
  <label class="field">
    <span class="heading">{{ t('runs.label.name') }}</span>
    <input v-model="name" :maxlength="LONGEST_RUN_NAME" :placeholder="t('runs.name', { run: run.id })" />
  </label>
  <label class="field note">
    <span class="heading">{{ t('runs.label.note') }}</span>
    <textarea v-model="note" class="input" :maxlength="LONGEST_RUN_NOTE" :placeholder="t('runs.label.note.hint')" />
  </label>
</template>

<style scoped>
.note {
  flex: 1;
  grid-template-rows: auto 1fr;
}
.note textarea {
  height: auto;
  min-height: 34px;
  padding-block: 6px;
  resize: none;
}
</style>
