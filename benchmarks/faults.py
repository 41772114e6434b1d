"""The fault run at full length: 200 kills on each database, where the tests make do with five."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.faults.fault_run import main

if __name__ == "__main__":
    main()
