export const timeViews = {
  'example.weekly-sales': 'Weekly sales and adverts',
  'example.weekly-sales.detail':
    'Four made-up stores over three years. How long does an advert last, and what comes next?',
  'example.weekly-sales.columns': 'Week | Store | Sales | Adverts | Promotion | Followers | Rainfall',
  'example.weekly-sales.stores': 'Old Town | Harbour | Station | Riverside',
  'example.weekly-sales.answers': 'yes | no',
}
