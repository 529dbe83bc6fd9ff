import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Failure } from '../model/Failure.ts';

const INSTALLERS = {
  'apt-get': 'sudo apt-get install',
  dnf: 'sudo dnf install',
  pacman: 'sudo pacman -S',
  zypper: 'sudo zypper install',
  brew: 'brew install',
} as const;

type Manager = keyof typeof INSTALLERS;

/** Something the system must provide, and its package's name where that differs. */
export interface Requirement {
  readonly name: string;
  readonly packages?: Partial<Record<Manager, string>>;
  /** By default, `name` is a program to find on the PATH. */
  readonly isPresent?: () => boolean;
}

/** Sees to it that system packages are present: installs them as root with apt, never by sudo. */
export class SystemPackages {
  static readonly TO_COMPILE: readonly Requirement[] = [
    {
      name: 'libsdl2-dev',
      packages: { dnf: 'SDL2-devel', pacman: 'sdl2', zypper: 'libSDL2-devel', brew: 'sdl2' },
      isPresent: () => spawnSync('pkg-config', ['--exists', 'sdl2']).status === 0,
    },
    { name: 'pkg-config', packages: { pacman: 'pkgconf' } },
    { name: 'g++', packages: { dnf: 'gcc-c++', pacman: 'gcc', zypper: 'gcc-c++', brew: 'gcc' } },
    { name: 'make' },
    { name: 'python3', packages: { pacman: 'python' } },
  ];

  constructor(private readonly isRoot: boolean = process.getuid?.() === 0) {}

  /** The full path of a program on the PATH. */
  static find(program: string): string | undefined {
    return (process.env.PATH ?? '')
      .split(delimiter)
      .map((folder) => join(folder, program))
      .find((path) => existsSync(path));
  }

  ensure(purpose: string, requirements: readonly Requirement[]): void {
    const missing = requirements.filter(
      ({ name, isPresent }) => !(isPresent ? isPresent() : SystemPackages.find(name)),
    );
    if (missing.length === 0) return;

    const manager = (Object.keys(INSTALLERS) as Manager[]).find((name) =>
      SystemPackages.find(name),
    );
    const names = [
      ...new Set(missing.map(({ name, packages }) => (manager && packages?.[manager]) ?? name)),
    ];
    if (manager === 'apt-get' && this.isRoot) {
      console.error(`arcade: installing system packages ${purpose}: ${names.join(' ')}...`);
      this.install(names);
      return;
    }
    const fix = manager ? `Run: ${INSTALLERS[manager]}` : 'Install:';
    throw Failure.because(`system packages are needed ${purpose}.\n${fix} ${names.join(' ')}`);
  }

  private install(names: readonly string[]): void {
    const apt = (...args: string[]): { status: number | null; stderr: string } =>
      spawnSync('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=300', ...args], {
        env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
        stdio: ['ignore', 'ignore', 'pipe'],
        encoding: 'utf8',
      });
    // One unreachable source fails the update, yet the install may still work.
    apt('update');
    const { status, stderr } = apt('install', '-y', '--no-install-recommends', ...names);
    if (status !== 0) {
      throw Failure.because(`apt-get could not install ${names.join(' ')}.\n${stderr.trim()}`);
    }
  }
}
