import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export const CAN_USE_APT = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');

const isInstalled = (name) =>
  spawnSync('dpkg-query', ['-Wf', '${db:Status-Status}', name]).stdout?.toString() === 'installed';

/** Installs those of Debian's packages that are missing, or says which to install. */
export function installDebianPackages(names) {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  if (!CAN_USE_APT)
    throw new Error(`This needs Debian's packages. As root: apt-get install ${missing.join(' ')}`);
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], options);
}
