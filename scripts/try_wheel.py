"""Builds the wheel, installs it outside the checkout, and asks its server for everything."""

import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

import httpx
from environment import BIN, PYTHON, ROOT

PACKAGE = ROOT / "src" / "keezen"
PAGES = ("/guide", "/new", "/openapi.json")
FRONT_PAGE_SAYS = {"nl": "Speel tegen bots", "en": "Play against bots"}
LOAD_WEIGHTS = "from keezen.bots import weights; weights.load(); print(weights.SHIPPED)"


def require(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"The installed package {complaint}.")


def install(folder: Path) -> None:
    """Makes `folder` an environment with the wheel, which borrows the dependencies from ours."""
    venv.create(folder, symlinks=os.name != "nt")
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    alone = ("--no-deps", "--no-index")
    build = ["wheel", *alone, "--no-build-isolation", "--wheel-dir", str(folder), str(ROOT)]
    subprocess.run([*pip, *build], check=True)
    there = ["--python", str(folder / BIN.name / PYTHON.name)]
    (wheel,) = folder.glob("*.whl")
    subprocess.run([*pip, *there, "install", *alone, "--no-compile", wheel], check=True)
    # The .pth files in a folder named this way are not read, so the checkout stays out of sight.
    packages = Path(sysconfig.get_path("purelib", vars={"base": folder}))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")


def try_out(folder: Path) -> None:
    """With nothing on PATH but the environment in `folder`: no Node and no compiler."""
    programs = folder / BIN.name
    variables = os.environ | {"PATH": str(programs)}
    weights = subprocess.check_output(
        [programs / PYTHON.name, "-c", LOAD_WEIGHTS], cwd=folder, env=variables, text=True
    )
    package = Path(weights.strip()).resolve().parents[1]
    require(package.is_relative_to(folder.resolve()), f"was passed over for {package}")
    require(not (missing := files_in(PACKAGE) - files_in(package)), f"lacks {sorted(missing)}")

    flags = ("--port", "0", "--no-lan", "--no-browser", "--database", "keezen.sqlite")
    command = [str(programs / "keezen"), *flags]
    with subprocess.Popen(command, cwd=folder, env=variables, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            origin = re.search(rb"http://\S+", server.stdout.readline())
            if origin is None:
                sys.exit("The installed package does not start.")
            with httpx.Client(base_url=origin[0].decode(), trust_env=False, timeout=60) as http:
                ask_for_everything(http)
        finally:
            server.kill()


def ask_for_everything(http: httpx.Client) -> None:
    seats = {"seats": ["human", "greedy", "greedy", "greedy"]}
    table = http.post("/api/tables", json=seats).raise_for_status().json()["id"]
    for language, words in FRONT_PAGE_SAYS.items():
        http.headers["Accept-Language"] = language
        require(words in http.get("/").text, f"has no front page in {language}")
        for page in (*PAGES, f"/t/{table}"):
            require(http.get(page).is_success, f"does not serve {page} in {language}")
    static = PACKAGE / "web" / "static"
    for name in files_in(static):
        served = http.get(f"/static/{name}").content
        require(served == (static / name).read_bytes(), f"does not serve {name}")


def files_in(folder: Path) -> set[str]:
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name for name in names if not re.search(r"__pycache__|(^|/)\.", name)}


if __name__ == "__main__":
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as scratch:
        install(Path(scratch))
        try_out(Path(scratch))
    print("The wheel serves everything.")
