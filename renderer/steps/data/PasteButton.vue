<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import { pasteTable } from './actions'

useEventListener(document, 'paste', pasteTable)
</script>

<template>
  <AppButton @click="pasteTable">{{ t('data.paste') }}</AppButton>
</template>
