async function examine(page, name) {
  await page.getByRole('button', { name: 'มองรอบห้อง' }).click();
  await page.getByRole('button', { name }).click();
}

export default [
  { name: 'mystery-room', play: (page) => page.keyboard.press('h') },
  { name: 'mystery-room-study', play: (page) => examine(page, 'ประตูไปห้องอ่านหนังสือ') },
  {
    name: 'mystery-room-phone',
    phone: true,
    play: (page) => page.getByRole('button', { name: 'คำใบ้' }).tap(),
  },
];
