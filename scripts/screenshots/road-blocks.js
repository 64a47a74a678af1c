export default [
  { name: 'road-blocks', attributes: 'level="2"', play: (page) => page.keyboard.press('h') },
  {
    name: 'road-blocks-phone',
    phone: true,
    attributes: 'level="2"',
    play: (page) => page.keyboard.press('h'),
  },
];
