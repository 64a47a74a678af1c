const step = (page) => page.keyboard.press('ArrowRight');

export default [
  { name: 'stand-in', play: step },
  { name: 'stand-in-phone', phone: true, play: step },
];
