"""Takes a file on standard input, and answers in JSON."""

import json
import sys

from keezen.sheets.grid import ListError, overfull
from keezen.sheets.office.package import parts_of
from keezen.sheets.office.word import read_document
from keezen.sheets.office.workbook import read_workbook


def answer_to(content: bytes) -> dict[str, object]:
    try:
        parts = parts_of(content) if content.startswith(b"PK") else {}
        is_word = any(name.startswith("word/") for name in parts)
        grids, text = read_document(parts) if is_word else (read_workbook(content, parts), "")
    except ListError as error:
        return {"refusal": error.reason, "details": error.details}
    except ImportError:
        raise
    except BaseException as error:  # A broken file raises anything, and a panic is no Exception.
        is_huge = isinstance(error, MemoryError) or "limit exceeded" in str(error)
        refusal = overfull() if is_huge else ListError("list-damaged")
        return {"refusal": refusal.reason, "details": refusal.details}
    listed = [
        ([(row.line, list(row.cells.items()), row.left_out) for row in rows], *rest)
        for rows, *rest in grids
    ]
    return {"grids": listed, "text": text}


if __name__ == "__main__":
    print(json.dumps(answer_to(sys.stdin.buffer.read())))
