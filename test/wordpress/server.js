/** A throwaway WordPress on loopback, from Debian's packages. It can reach nothing outside. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';

export const AUTHOR = { login: 'author', password: 'only-for-this-test' };

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  probe.close();
  return port;
}

async function whenItWorks(attempt) {
  for (let tries = 300; ; tries--) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 0) throw error;
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  }
}

function configFor(socket, origin, log) {
  const constants = {
    DB_NAME: 'wordpress',
    DB_USER: 'root',
    DB_PASSWORD: '',
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: 'utf8mb4',
    WP_HOME: origin,
    WP_SITEURL: origin,
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    AUTOMATIC_UPDATER_DISABLED: true,
    FS_METHOD: 'direct',
    WP_DEBUG: true,
    WP_DEBUG_DISPLAY: false,
    WP_DEBUG_LOG: log,
  };
  const lines = Object.entries(constants).map(
    ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
  );
  return `<?php\n${lines.join('\n')}\n$table_prefix = 'wp_';\nrequire_once ABSPATH . 'wp-settings.php';\n`;
}

export async function startWordPress(pluginZip) {
  const folder = mkdtempSync(join(tmpdir(), 'game-tags-wordpress-'));
  const [site, data, socket, log] = ['site', 'data', 'mysql.sock', 'debug.log'].map((name) =>
    join(folder, name),
  );
  const children = [];
  const stop = async () => {
    const running = children.filter((child) => child.exitCode === null);
    // The whole group, as PHP's server has workers.
    for (const child of running) process.kill(-child.pid, 'SIGKILL');
    await Promise.all(running.map((child) => once(child, 'exit')));
    rmSync(folder, { recursive: true, maxRetries: 5 });
  };
  const serve = (command, words, env) =>
    children.push(
      spawn(command, words, { stdio: 'ignore', detached: true, env: { ...process.env, ...env } }),
    );
  const php = (code, before = '') =>
    execFileSync(
      'php',
      [
        '-r',
        `${before} require '${site}/wp-load.php'; require ABSPATH . 'wp-admin/includes/admin.php'; ${code}`,
      ],
      { encoding: 'utf8' },
    );

  try {
    const database = ['--no-defaults', `--datadir=${data}`, `--user=${userInfo().username}`];
    execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal'], {
      stdio: 'ignore',
    });
    serve('/usr/sbin/mariadbd', [...database, `--socket=${socket}`, '--skip-networking']);
    await whenItWorks(() =>
      execFileSync(
        'mariadb',
        ['--no-defaults', '-S', socket, '-uroot', '-e', 'CREATE DATABASE wordpress'],
        { stdio: 'ignore' },
      ),
    );

    // Debian's copy is full of links to other packages, some of which are optional.
    execFileSync('sh', [
      '-c',
      'cp -rL /usr/share/wordpress "$0" 2>/dev/null; test -f "$0/wp-load.php"',
      site,
    ]);
    cpSync('/var/lib/wordpress/wp-content/themes', join(site, 'wp-content/themes'), {
      recursive: true,
      dereference: true,
    });
    const address = `127.0.0.1:${await freePort()}`;
    const origin = `http://${address}`;
    writeFileSync(join(site, 'wp-config.php'), configFor(socket, origin, log));
    writeFileSync(log, '');
    mkdirSync(join(site, 'wp-content/mu-plugins'), { recursive: true });
    writeFileSync(
      join(site, 'wp-content/mu-plugins/offline.php'),
      `<?php
      add_filter('pre_http_request', fn () => new WP_Error('offline', 'This site makes no requests.'));
      add_filter('pre_wp_mail', '__return_true');
      add_filter('pre_option_show_avatars', '__return_zero');`,
    );

    php(
      `require ABSPATH . 'wp-admin/includes/upgrade.php'; wp_install('Test site', 'admin', 'admin@example.org', false);`,
      `define('WP_INSTALLING', true);`,
    );
    php(`
      wp_insert_user(['user_login' => '${AUTHOR.login}', 'user_pass' => '${AUTHOR.password}', 'role' => 'author']);
      require ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';
      $installer = new Plugin_Upgrader(new Automatic_Upgrader_Skin());
      if ($installer->install('${pluginZip}') !== true || activate_plugin($installer->plugin_info()) !== null) exit(1);`);

    // PHP's default for a site. Debian lifts it for the command line.
    serve('php', ['-d', 'memory_limit=128M', '-S', address, '-t', site], {
      PHP_CLI_SERVER_WORKERS: '3',
    });
    await whenItWorks(() => fetch(`${origin}/wp-login.php`));
    return { origin, folder: site, log, php, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
