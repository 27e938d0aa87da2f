"""Finding the `ollama` program, or installing it with a package manager that the player has."""

import os
import platform
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from game.base import folders
from game.base.errors import ModelError
from game.llm.faults import excerpt

DOWNLOAD_PAGE = "https://ollama.com/download"


@dataclass(frozen=True)
class Installer:
    description: str
    command: tuple[str, ...]

    def run(self) -> Path:
        try:
            done = subprocess.run(
                self.command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
            )
            output = done.stdout.decode(errors="replace")
        except OSError as error:
            output = str(error)
        if program := find_ollama():
            return program
        raise ModelError(
            f"Ollama could not be installed {self.description} ({excerpt(output.strip()[-200:])}).",
            f"Check the network and try again, or get it from {DOWNLOAD_PAGE}.",
        )


def find_ollama() -> Path | None:
    # Installers on Windows and macOS change the PATH only for programs started afterwards.
    usual = [_prefix() / "bin", _prefix() / "Library" / "bin"]
    if sys.platform == "win32":
        usual.append(Path(os.environ.get("LOCALAPPDATA", ""), "Programs", "Ollama"))
    elif sys.platform == "darwin":
        usual += [Path("/opt/homebrew/bin"), Path("/Applications/Ollama.app/Contents/Resources")]
    found = shutil.which("ollama") or shutil.which("ollama", path=os.pathsep.join(map(str, usual)))
    return Path(found) if found else None


def find_installer() -> Installer | None:
    """The makers' own builds come first, since they are current and use the GPU."""
    if program := shutil.which("brew"):
        return Installer("with Homebrew", (program, "install", "ollama"))
    if program := shutil.which("winget"):
        agreed = ("--accept-package-agreements", "--accept-source-agreements")
        return Installer("with winget", (program, "install", "--exact", "--id", "Ollama.Ollama", *agreed))
    for manager in ("micromamba", "mamba", "conda"):
        if program := shutil.which(manager):
            where = ("--prefix", str(_prefix()), "--override-channels", "--channel", "conda-forge")
            command = (program, "create", "--yes", "--quiet", *where, _conda_package())
            return Installer(f"from conda-forge with {manager}, into {_prefix()}", command)
    return None


def advice() -> str:
    if find_installer():
        return "Run `smallville setup`."
    return f"Get it from {DOWNLOAD_PAGE}, then run `smallville setup`."


def _prefix() -> Path:
    return folders.home().absolute() / "ollama"


def _conda_package() -> str:
    """conda-forge would choose the CPU build. The CUDA one is gigabytes larger, so it needs a card."""
    if platform.system() == "Darwin":
        return "ollama"
    return "ollama=*=cuda*" if shutil.which("nvidia-smi") else "ollama=*=cpu*"
