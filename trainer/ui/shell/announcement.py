"""What the app prints as it starts."""

import contextlib
import os
import threading
import webbrowser

import segno
import streamlit as st

from trainer.school.accounts import operator
from trainer.school.storage.database import Database
from trainer.school.storage.faults import StorageError
from trainer.ui.parts.network import listening_on, network_addresses, own_address, public_address

OPENING = "_CRAPS_TRAINER_OPENING"  # how the command hands a path to the server that it starts


def announce(db: Database) -> None:
    public, opening = public_address(), os.environ.pop(OPENING, "")
    here = public or own_address(*listening_on())
    print(f"Craps Dealer Trainer is at {here}  (Ctrl+C stops it)", flush=True)
    if public:
        _print_qr_code(public)
    elif others := network_addresses(*listening_on()):
        print(f"On this network it is at {' or '.join(others)}", flush=True)
        _print_qr_code(others[0])
    if opening:
        print(f"Start here: {here}{opening}", flush=True)
    with contextlib.suppress(StorageError):  # it is logged, and each page will name it too
        if link := operator.set_up_link(db):
            print(f"To become its first instructor, open this link once: {here}{link}", flush=True)
    if not st.get_option("server.headless"):
        threading.Thread(target=webbrowser.open, args=(here + opening,), daemon=True).start()


def _print_qr_code(address: str) -> None:
    with contextlib.suppress(UnicodeEncodeError):  # a log in an old Windows code page
        segno.make_qr(address).terminal(compact=True)
