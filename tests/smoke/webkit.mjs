// WebKitGTK: Safari's engine, but drawing through Mesa and not Metal.
import { existsSync, readdirSync } from 'node:fs';
import { firstFound } from '../../scripts/system-packages.mjs';

function findMiniBrowser() {
  const architectures = existsSync('/usr/lib') ? readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`) : [];
  const folders = ['/usr/libexec', '/usr/lib', ...architectures];
  return firstFound(folders.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`));
}

export const webkit = {
  packages: 'webkit2gtk-driver xvfb xauth libgles2 libegl-mesa0 libgl1-mesa-dri dbus-x11',
  variable: 'WEBKIT_PATH',
  find: findMiniBrowser,
  prepare: (address, profile) => ({
    options: ['--geometry=1200x760', address],
    env: { LIBGL_ALWAYS_SOFTWARE: '1', XDG_CACHE_HOME: profile, XDG_CONFIG_HOME: profile, XDG_DATA_HOME: profile },
  }),
};
