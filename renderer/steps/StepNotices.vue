<script setup lang="ts">
import { Info } from 'lucide-vue-next'
import { computed } from 'vue'
import type { Notice } from '@shared/notice'
import { inOrder, toneOf } from '@shared/notice-tone'
import { t } from '@shared/wording'
import NoticeList from '../components/NoticeList.vue'
import NoticeMenu from '../components/NoticeMenu.vue'
import { useNoticeActions } from './notice-actions'

/** Those of a result's notices that have this tone. A warning gets a banner; what only informs, a button. */
const props = defineProps<{ notices: readonly Notice[]; tone: ReturnType<typeof toneOf> }>()
const actions = useNoticeActions()
const shown = computed(() => inOrder(props.notices.filter((notice) => toneOf(notice) === props.tone)))
</script>

<template>
  <NoticeList v-if="tone === 'warning'" :notices="shown" :actions="actions" />
  <NoticeMenu v-else :notices="shown" :actions="actions"
    ><Info />{{ t('notices.count', { count: shown.length }) }}</NoticeMenu
  >
</template>
