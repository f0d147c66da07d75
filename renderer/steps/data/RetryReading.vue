<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { ReadingOptions } from '@shared/reading'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppPopover from '../../components/AppPopover.vue'
import AppSelect from '../../components/AppSelect.vue'
import NumberBox from '../../components/NumberBox.vue'
import { useProject } from '../../stores/project'
import { useWork } from '../../stores/work'
import { TEXT_CHOICES } from './reading-choices'

/** The way on from a data file that was refused. */
const project = useProject()
const work = useWork()
const open = shallowRef(false)
const options = ref<ReadingOptions>({})

function retry(): void {
  open.value = false
  void project.open({ from: 'refused', options: { ...options.value, sheet: options.value.sheet || undefined } })
}
</script>

<template>
  <AppPopover v-if="work.fault?.values.retryAs" v-model:open="open">
    <template #trigger
      ><AppButton small>{{ t('retry.open') }}</AppButton></template
    >
    <form class="stack" @submit.prevent="retry">
      <label v-if="work.fault.values.retryAs === 'workbook'" class="field">
        <span class="heading">{{ t('read.sheet') }}</span>
        <input v-model="options.sheet" :placeholder="t('read.automatic')" />
      </label>
      <template v-else>
        <AppSelect
          v-for="{ name, values, label } in TEXT_CHOICES"
          :key="name"
          v-model="options[name]"
          :label="t(`read.${name}`)"
          :options="[
            { value: undefined, label: t('read.automatic') },
            ...values.map((value) => ({ value, label: label(value) })),
          ]"
        />
      </template>
      <label class="field">
        <span class="heading">{{ t('read.headerRow') }}</span>
        <NumberBox
          whole
          :min="0"
          :model-value="options.headerRow ?? null"
          :placeholder="t('read.automatic')"
          @update:model-value="options.headerRow = $event ?? undefined"
        />
      </label>
      <p class="muted small">{{ t('read.headerRowHint') }}</p>
      <AppButton kind="main" type="submit">{{ t('retry.apply') }}</AppButton>
    </form>
  </AppPopover>
</template>

<style scoped>
form {
  width: 260px;
}
</style>
