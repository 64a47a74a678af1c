/** Until she stands still and the picture is sharp again, on software graphics too. */
const SETTLING_MS = 4000;

async function visit(page, room) {
  await page.getByRole('button', { name: 'มองรอบห้อง' }).click();
  await page.getByRole('button', { name: `ประตูไป${room}` }).click();
  await page.waitForTimeout(SETTLING_MS);
}

export default [
  { name: 'mystery-room', play: (page) => page.waitForTimeout(SETTLING_MS) },
  { name: 'mystery-room-study', play: (page) => visit(page, 'ห้องอ่านหนังสือ') },
  { name: 'mystery-room-archive', play: (page) => visit(page, 'ห้องเก็บเอกสาร') },
  {
    name: 'mystery-room-phone',
    phone: true,
    async play(page) {
      await page.touchscreen.tap(20, 20); // The HUD follows the last pointer, and Play was a click.
      await page.waitForTimeout(SETTLING_MS);
    },
  },
];
