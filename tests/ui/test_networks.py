"""Which of a computer's addresses a class is given, read back from the codes themselves."""

import io
import re
import socket
from base64 import b64decode
from datetime import UTC, datetime
from types import SimpleNamespace

import psutil
import pypdf
import pytest
import streamlit as st
import zxingcpp
from PIL import Image
from streamlit.testing.v1 import AppTest

from tests.support.school import classroom
from trainer.reports.sign_in_slips import slips_pdf
from trainer.school.accounts.sign_in_slips import SignInSlip
from trainer.ui.parts import network
from trainer.ui.parts.account import invitation, network_choice


@pytest.fixture
def adapters(monkeypatch):
    """Made up, so nothing listens at any of them."""
    listed = {"vEthernet (WSL)": "172.20.0.1", "Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.23"}

    def addresses():
        return {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in listed.items()}

    monkeypatch.setattr(psutil, "net_if_addrs", addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(listed, SimpleNamespace(isup=True))
    )
    monkeypatch.setattr(st, "context", SimpleNamespace(url="http://localhost:8501/classes"))
    for module in (network, invitation):
        monkeypatch.setattr(module, "listening_on", lambda: ("0.0.0.0", 8501))
    return listed


def class_code(klass):
    from trainer.ui.parts.account import invitation, network_choice

    invitation.show_class_code(klass)
    network_choice.offer_networks()


def scanned(image):
    [code] = zxingcpp.read_barcodes(image.convert("L"))
    return code.text


def on_screen(app):
    [card] = app.get("html")
    return scanned(
        Image.open(io.BytesIO(b64decode(re.search(r'base64,([^"]+)', card.proto.body)[1])))
    )


def test_the_instructor_chooses_the_network_that_every_code_leads_to(adapters, db, monkeypatch):
    teacher, klass, [trainee] = classroom(db, "Trainee A")
    monkeypatch.setattr(network_choice, "visitor", lambda: teacher)
    app = AppTest.from_function(class_code, args=(klass,), default_timeout=30).run()
    assert on_screen(app) == f"http://192.168.56.1:8501/account?code={klass.code}"

    app.selectbox[0].select("Wi-Fi (10.0.0.23)").run()
    assert on_screen(app) == f"http://10.0.0.23:8501/account?code={klass.code}"

    adapters["Wi-Fi"] = "10.0.0.40"  # the next morning
    slip = SignInSlip(trainee, "ABCD-EFGH-JKLM", datetime.now(UTC))
    [page] = pypdf.PdfReader(io.BytesIO(slips_pdf([slip], invitation.shared_address()))).pages
    [picture] = page.images
    assert scanned(picture.image) == "http://10.0.0.40:8501/account?code=ABCD-EFGH-JKLM"
