/** Installs Firefox, WebKitGTK and the virtual display that they need for WebGL. */
import { installDebianPackages } from './apt.js';

installDebianPackages([
  'firefox-esr',
  'webkit2gtk-driver',
  'xvfb',
  'xauth',
  'libegl1',
  'libgles2',
  'libgl1-mesa-dri',
  'fonts-dejavu-core',
]);
