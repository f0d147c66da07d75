<script setup lang="ts">
import { shallowRef, useId } from 'vue'
import type { PreparationStep } from '@shared/preparation'
import { t } from '@shared/wording'
import AppButton from '../../../components/AppButton.vue'
import AppDialog from '../../../components/AppDialog.vue'
import { useProject } from '../../../stores/project'
import { useWork } from '../../../stores/work'
import { edited, putStep } from './editing'

/** The frame of a step's editor. `result` is null until what was entered makes a step. */
const props = defineProps<{ title: string; detail: string; place: number; result: PreparationStep | null }>()
const work = useWork()
const form = useId()
const isNew = props.place === useProject().settings.preparation.length
const saving = shallowRef(false)
const refusal = shallowRef('')

async function save(): Promise<void> {
  if (!props.result || saving.value) return
  saving.value = true
  if (await putStep(props.result, props.place)) edited.value = undefined
  // What was typed stays, with the reason beside it.
  refusal.value = work.fault ? t(work.fault.key, work.fault.values) : ''
  work.fault = null
  saving.value = false
}
</script>

<template>
  <AppDialog :title="title" :detail="detail" @dismiss="edited = undefined">
    <form :id="form" class="stack" @submit.prevent="save"><slot :save="save" /></form>
    <p v-if="refusal" class="refusal" role="alert">{{ refusal }}</p>
    <template #buttons>
      <AppButton @click="edited = undefined">{{ t('dialog.cancel') }}</AppButton>
      <AppButton type="submit" kind="main" :form="form" :disabled="!result || saving">
        {{ t(isNew ? 'prepare.addStep' : 'prepare.saveStep') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.refusal {
  color: var(--danger);
}
</style>
