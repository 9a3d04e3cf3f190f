"""What a small, costly upload takes to read or refuse, beside an ordinary one of its kind.

    python -m benchmarks.uploads [WORD]

Each is read in a new process. WORD picks cases by name. Linux and macOS only.
"""

import multiprocessing
import resource
import sys
import time

from tests.support import costly_files
from trainer.errors import PlainError

MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10  # in the units of ru_maxrss


def measured(kind: str, content: bytes) -> tuple[float, int, str]:
    """Seconds of CPU, the process's peak in MB, and the outcome."""
    read = costly_files.READERS[kind]
    read(costly_files.ORDINARY[kind]())
    start, outcome = time.process_time(), "read"
    try:
        read(content)
    except PlainError as error:
        outcome = f"refused: {str(error)[:60]}"
    seconds = time.process_time() - start
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // MEGABYTE, outcome


def main(word: str = "") -> None:
    with multiprocessing.get_context("forkserver").Pool(1, maxtasksperchild=1) as pool:
        for kind, ordinary in costly_files.ORDINARY.items():
            cases = costly_files.COSTLY[kind] | costly_files.NEAR_THE_LIMIT[kind]
            _, usual, _ = pool.apply(measured, (kind, ordinary()))
            for name, make in ({"ordinary": ordinary} | cases).items():
                if word in f"{kind} {name}":
                    content = make()
                    seconds, peak, outcome = pool.apply(measured, (kind, content))
                    figures = f"{len(content) / 1000:7.0f} kB {seconds:5.2f} s {peak - usual:+4} MB"
                    print(f"{kind:9}{name:28}{figures}  {outcome}")


if __name__ == "__main__":
    main(*sys.argv[1:])
