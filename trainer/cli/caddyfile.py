"""`craps-trainer caddyfile`: how Caddy shares a school's visitors among its processes."""

import re
from collections.abc import Sequence
from typing import Annotated

import typer

from trainer.errors import RefusedError

_NAME = re.compile(r"(?=.{,253}$)([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z]([a-z0-9-]*[a-z0-9])")
_PROCESS = re.compile(r"([\w.-]+|\[[0-9a-fA-F:]+\]):\d{1,5}")

_SITE = """\
(craps_processes) {
	to %(processes)s
	# A browser stays with one process, which holds its uploads.
	lb_policy cookie craps_process
}

(craps_checked) {
	# No request has a time limit, so a slow one never counts against its process.
	health_uri /alive
	health_interval 2s
	health_timeout 8s
	import craps_processes
}

(craps_cookie) {
	header {
		Set-Cookie "^(craps_process=[^;]*).*" "$1; Path=/; Secure; HttpOnly; SameSite=Lax"
		defer
	}
}

%(site)s {%(bind)s
	import craps_cookie
	request_body {
		max_size 6MiB
	}

	# Only reading is retried: Caddy 2.6 would send a POST again without its body.
	@reading method GET HEAD
	reverse_proxy @reading {
		import craps_checked
		lb_try_duration 3s
	}
	reverse_proxy {
		import craps_checked
	}

	# When every process has missed its check, they may only be busy: ask anyway.
	handle_errors {
		import craps_cookie
		@waiting method GET HEAD
		reverse_proxy @waiting {
			import craps_processes
			lb_try_duration 15s
		}
		@unsent expression {http.error.status_code} == 503
		reverse_proxy @unsent {
			import craps_processes
		}
		@failed {
			not method GET HEAD
			expression {http.error.status_code} != 503
		}
		respond @failed "The school could not take that request." {http.error.status_code}
	}
}
"""


def caddyfile(
    name: Annotated[str, typer.Argument(help="The school's name, such as school.example.")],
    processes: Annotated[list[str], typer.Argument(help="Each process, as HOST:PORT.")],
) -> None:
    """Print the school's part of a Caddyfile, for a Caddy that you run yourself."""
    for process in processes:
        if not _PROCESS.fullmatch(process):
            raise RefusedError(f"“{process}” is not a host and port, such as 127.0.0.1:8501.")
    print(site_block(domain_name(name), processes), end="")


def site_block(site: str, processes: Sequence[str], bind: str = "") -> str:
    """Write the Caddyfile for one site, without global options. `bind` is where it listens."""
    listen = f"\n\tbind {bind}" if bind else ""
    return _SITE % {"site": site, "processes": " ".join(processes), "bind": listen}


def domain_name(given: str) -> str:
    """Return a name as DNS spells it, or refuse what is not one.

    >>> domain_name("https://School.Example/"), domain_name("école.example.")
    ('school.example', 'xn--cole-9oa.example')
    """
    bare = given.strip().lower().removeprefix("https://").removesuffix("/").removesuffix(".")
    refusal = f"“{given}” is not a domain name. Give the name alone, such as school.example."
    try:
        name = bare.encode("idna").decode()
    except UnicodeError as error:
        raise RefusedError(refusal) from error
    if not _NAME.fullmatch(name):
        raise RefusedError(refusal)
    return name
