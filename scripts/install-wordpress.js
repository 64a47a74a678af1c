import { installDebianPackages } from './apt.js';

installDebianPackages([
  'wordpress',
  'wordpress-theme-twentytwentyone',
  'wordpress-theme-twentytwentythree',
  'php-cli',
  'php-mysql',
  'php-xml',
  'php-zip',
  'mariadb-server',
]);
