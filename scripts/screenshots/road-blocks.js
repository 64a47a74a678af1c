const hint = (page) => page.keyboard.press('h');

export default [
  { name: 'road-blocks', attributes: 'level="59"', play: hint },
  { name: 'road-blocks-phone', phone: true, attributes: 'level="36"', play: hint },
];
