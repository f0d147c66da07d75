<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { Check, Copy } from 'lucide-vue-next'
import { t } from '@shared/wording'
import { call } from '../call'
import IconButton from './IconButton.vue'
import { spreadsheetText, type Cell } from './spreadsheet-text'

/** `rows` starts with the headings. */
const props = defineProps<{ rows: () => Cell[][] | Promise<Cell[][]> }>()
const copied = refAutoReset(false, 1500)

async function copy(): Promise<void> {
  await call('desktop.copy', spreadsheetText(await props.rows()))
  copied.value = true
}
</script>

<template>
  <IconButton :icon="copied ? Check : Copy" :label="t(copied ? 'table.copied' : 'table.copy')" @click="copy" />
</template>
