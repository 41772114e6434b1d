"""Puts Keezen and Python in one folder, and makes the installer and the zip of it."""

import io
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import libraries
import licences
import resvg_py
import windows_python
from PIL import Image

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build"
CONDA_PREFIX = WORK / "windows-python"
FOLDER = WORK / "download" / "Keezen"
INSTALLER, ZIP = ROOT / "dist" / "Keezen-setup.exe", ROOT / "dist" / "Keezen-windows.zip"
LARGEST_INSTALLER = 100_000_000
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def install_keezen(site_packages: Path) -> None:
    """With uv, because pip would choose the dependencies that Linux needs."""
    wheels = FOLDER.with_name("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={wheels}"]
    subprocess.run(build, cwd=ROOT, check=True)
    uv = [sys.executable, "-m", "uv", "pip", "install", "--quiet", f"--python={sys.executable}"]
    windows = ["--python-platform=windows", f"--python-version={windows_python.SERIES}"]
    how = ["--only-binary=:all:", "--constraint=constraints.txt", "--link-mode=copy"]
    command = [*uv, *windows, *how, f"--target={site_packages}", *map(str, wheels.glob("*.whl"))]
    subprocess.run(command, cwd=ROOT, check=True)
    for unused in ("bin", "numba/tests", "numba/cuda/tests", "llvmlite/tests"):
        shutil.rmtree(site_packages / unused)
    for tests in list(site_packages.glob("numpy/**/tests")):
        shutil.rmtree(tests)
    # For parallel loops, of which Keezen has none. Each needs a library that Windows lacks.
    for pool in ("tbbpool", "omppool"):
        next(site_packages.glob(f"numba/np/ufunc/{pool}.*.pyd")).unlink()
    # It names the folder in which the wheel was built.
    for origin in site_packages.glob("keezen-*.dist-info/direct_url.json"):
        origin.unlink()


def draw_pictures() -> None:
    """The icon, and the strip at the side of the installer's first and last page."""
    drawing = (ROOT / "src/keezen/web/static/img/icon.svg").read_text("utf-8")
    picture = resvg_py.svg_to_bytes(svg_string=drawing, width=256, height=256)
    icon = Image.open(io.BytesIO(picture))
    icon.save(FOLDER / "python" / "keezen.ico")
    side = Image.new("RGB", (328, 628), icon.getpixel((128, 128)))
    side.paste(icon, (36, 120), icon)
    side.save(FOLDER.with_name("side.bmp"))


def compile_nsis(script: str, target: Path) -> None:
    size_in_kb = sum(path.stat().st_size for path in FOLDER.rglob("*")) // 1024
    values = {"VERSION": VERSION, "FOLDER": FOLDER, "TARGET": target, "SIZE_IN_KB": size_in_kb}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(
        ["makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / script], check=True
    )


def fill_folder() -> None:
    site_packages = FOLDER / "python" / "Lib" / "site-packages"
    shutil.rmtree(FOLDER.parent, ignore_errors=True)
    windows_python.fetch(CONDA_PREFIX)
    windows_python.copy(CONDA_PREFIX, FOLDER / "python")
    install_keezen(site_packages)
    if missing := libraries.missing_from(FOLDER):
        sys.exit("\n".join(missing))
    licences.gather(CONDA_PREFIX, site_packages, FOLDER / "Licenties")
    draw_pictures()
    read_me = (HERE / "read-me.txt").read_text("utf-8")
    (FOLDER / "Lees mij.txt").write_text(read_me, "utf-8-sig", newline="\r\n")
    compile_nsis("launcher.nsi", FOLDER / "Keezen.exe")


def main() -> None:
    fill_folder()
    INSTALLER.parent.mkdir(exist_ok=True)
    with ThreadPoolExecutor(1) as background:
        installer = background.submit(compile_nsis, "installer.nsi", INSTALLER)
        shutil.make_archive(str(ZIP.with_suffix("")), "zip", FOLDER.parent, FOLDER.name)
        installer.result()
    for made in (INSTALLER, ZIP):
        print(f"{made.relative_to(ROOT)}: {made.stat().st_size / 1e6:.0f} MB")
    if INSTALLER.stat().st_size >= LARGEST_INSTALLER:
        sys.exit("The installer has to stay under 100 MB.")


if __name__ == "__main__":
    main()
