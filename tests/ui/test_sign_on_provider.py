"""Sign-on against a mock provider, over HTTP. Every trip ends on another process than it began."""

import shutil
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from uuid import uuid4

import httpx2
import pytest

from tests.support import school
from tests.support.account import PASSWORD, give_password
from tests.support.forked import ForkedServer
from tests.support.provider import PLAIN_HTTP
from trainer.school.access import people
from trainer.school.accounts import admission, sign_in_slips, sign_on
from trainer.school.accounts.sign_ins import Browser
from trainer.school.classes import classes
from trainer.ui.parts.cookies import COOKIE

SPENT, UNKNOWN = "has been used, or has run out", "No account here is linked"
BROKEN = "is not working just now"


@contextmanager
def serving(servers, variables):
    with ExitStack() as running:
        with pytest.MonkeyPatch.context() as patch:
            for name, value in variables.items():
                patch.setenv(name, value)
            for server in servers:
                running.enter_context(server)
        yield


@pytest.fixture(scope="module")
def servers(provider, tmp_path_factory, empty_school):
    home = tmp_path_factory.mktemp("sign-on")
    shutil.copy(empty_school, home / "school.db")
    pair = ForkedServer(home), ForkedServer(home)
    with serving(pair, provider.register(pair[0].url)):
        yield pair


@pytest.fixture(scope="module")
def db(servers):
    database = servers[0].database()
    yield database
    database.close()


class Visitor:
    """A browser's cookie, and its requests, as a proxy would pass them to either process."""

    def __init__(self, db, provider, servers, person=None):
        self.db, self.provider, (self.first, self.second) = db, provider, servers
        self.host = self.first.url.removeprefix("http://")
        self.token = school.token_for(db, person) if person else people.new_token()

    @property
    def browser(self):
        return Browser(self.token)

    @property
    def person(self):
        return people.identify(self.db, self.token)

    def get(self, server, address):
        headers = {"Host": self.host}
        if self.token:
            headers["Cookie"] = f"{COOKIE}={self.token}"
        address = server.url + address.removeprefix(self.first.url)
        reply = httpx2.get(address, headers=headers, **PLAIN_HTTP)
        self.token = reply.cookies.get(COOKIE, self.token)
        return reply

    def depart(self, state):
        return self.get(self.first, f"/sign-on?state={state}")

    def to_provider(self, code="", *, link=False, **choices):
        if link:
            state = sign_on.begin_link(self.db, self.person, self.browser, PASSWORD)
        else:
            state = sign_on.begin(self.db, self.browser, code, **choices)
        return self.depart(state).headers["location"]

    def come_back(self, callback):
        """Return the page that the callback leads to, or else its refusal."""
        reply = self.get(self.second, callback)
        if not reply.is_redirect:
            return refusal(reply)
        page = reply.headers["location"]
        return self.get(self.first, page).headers["location"] if "/enter?" in page else page

    def sign_on(self, subject, code="", **options):
        return self.come_back(self.provider.allow(self.to_provider(code, **options), subject))

    def use_password(self, person):
        ticket = admission.sign_in(self.db, self.browser, person.username, PASSWORD)
        self.get(self.first, f"/enter?cookie={ticket}")
        return self.person


def refusal(reply):
    assert reply.is_client_error
    return reply.json()["error"]


@pytest.fixture
def visitor(db, provider, servers):
    return lambda person=None: Visitor(db, provider, servers, person)


@pytest.fixture
def subject():
    return uuid4().hex


def trainee_with_password(db):
    _, _, [trainee] = school.classroom(db, f"Trainee {uuid4().hex[:8]}")
    give_password(db, trainee)
    return trainee


@pytest.fixture
def linked(db, visitor, subject):
    trainee = trainee_with_password(db)
    assert visitor(trainee).sign_on(subject, link=True) == "/account"
    return trainee


def test_a_linked_account_opens_on_another_device_and_keeps_its_password(visitor, linked, subject):
    phone = visitor()
    guests_token = phone.token
    assert phone.sign_on(subject) == "/"
    assert phone.person == linked
    assert phone.token != guests_token
    assert visitor().use_password(linked) == linked


@pytest.mark.parametrize("kept", [False, True])
def test_the_provider_is_asked_for_pkce_a_nonce_and_a_fresh_sign_in(visitor, servers, kept):
    phone = visitor()
    one, other = (httpx2.URL(phone.to_provider(kept=kept)).params for _ in range(2))
    assert (one["response_type"], one["code_challenge_method"]) == ("code", "S256")
    assert one["redirect_uri"] == f"{servers[0].url}/sign-on/callback"
    assert one["prompt"] == "login"
    assert all(one[secret] != other[secret] for secret in ("state", "nonce", "code_challenge"))
    assert phone.token not in str(one)


def test_a_slip_links_once_and_outlives_a_denial(db, provider, visitor, subject):
    teacher, klass, [trainee] = school.classroom(db, "Holder Of Slip")
    [slip] = sign_in_slips.sign_in_slips_for(db, teacher, klass.id)
    phone, finder = visitor(), visitor()
    assert "did not sign you in" in phone.come_back(provider.deny(phone.to_provider(slip.code)))
    assert phone.person is None

    late = provider.allow(finder.to_provider(slip.code), "finder")
    assert phone.sign_on(subject, slip.code) == "/"
    assert phone.person == trainee
    assert SPENT in finder.come_back(late)
    with pytest.raises(people.NotAllowedError, match="used or out of date"):
        admission.look_up(db, finder.browser, slip.code)

    assert visitor().sign_on(subject) == "/"
    sign_in_slips.reset_password(db, teacher, trainee.id)
    assert UNKNOWN in visitor().sign_on(subject)


def test_a_newcomer_needs_a_class_code_and_joins_once(db, provider, visitor, subject):
    teacher, klass, _ = school.classroom(db)
    provider.know(subject, name="Zoë *Newcomer*")
    phone, laptop = visitor(), visitor()
    assert UNKNOWN in phone.sign_on(subject)
    assert phone.sign_on(subject, klass.code) == laptop.sign_on(subject, klass.code) == "/"
    assert phone.person.name == "Zoë *Newcomer*"
    assert classes.trainees_of(db, teacher, klass.id) == [phone.person] == [laptop.person]


def test_the_same_name_and_email_with_another_subject_is_someone_else(db, provider, visitor):
    (_, klass, _), (_, other_class, _) = school.classroom(db), school.classroom(db)
    for subject in ("elder", "younger"):
        provider.know(subject, name="Same Name", email="same@school.test", email_verified=True)
    elder, younger = visitor(), visitor()
    elder.sign_on("elder", klass.code)
    assert UNKNOWN in younger.sign_on("younger")
    assert "in this class already" in younger.sign_on("younger", klass.code)
    younger.sign_on("younger", other_class.code)
    assert younger.person.id != elder.person.id

    provider.know("elder", name="Married Name", email="married@school.test")
    later = visitor()
    later.sign_on("elder")
    assert later.person == elder.person


def test_a_callback_works_once_and_only_in_its_own_browser(provider, visitor, linked, subject):
    phone, other, cookieless, copy = (visitor() for _ in range(4))
    cookieless.token, copy.token = "", phone.token
    form = phone.to_provider()
    callback = provider.allow(form, subject)
    assert SPENT in other.come_back(callback)
    assert SPENT in cookieless.come_back(callback)
    assert phone.come_back(callback) == "/"
    assert SPENT in phone.come_back(callback)
    assert SPENT in copy.come_back(callback)
    assert (phone.person, other.person, copy.person) == (linked, None, None)


def test_a_code_from_another_trip_is_refused(provider, visitor, linked, subject):
    code = httpx2.URL(provider.allow(visitor().to_provider(), subject)).params["code"]
    other = visitor()
    state = httpx2.URL(other.to_provider()).params["state"]
    assert BROKEN in other.come_back(f"/sign-on/callback?code={code}&state={state}")
    assert other.person is None


def test_another_persons_link_is_neither_taken_nor_followed(db, provider, visitor, linked, subject):
    classmate = trainee_with_password(db)
    theirs = visitor(classmate)
    assert "linked to another account" in theirs.sign_on(subject, link=True)
    assert theirs.person == classmate

    form = theirs.to_provider(link=True)
    owner = visitor(linked)
    assert SPENT in refusal(owner.depart(httpx2.URL(form).params["state"]))
    assert SPENT in owner.come_back(provider.allow(form, "unlinked"))
    assert UNKNOWN in visitor().sign_on("unlinked")
    phone = visitor()
    phone.sign_on(subject)
    assert phone.person == linked


def test_passwords_work_while_the_provider_hangs(db, provider, visitor, linked, subject):
    leaving, returning = visitor(), visitor()
    state = sign_on.begin(db, leaving.browser)
    callback = provider.allow(returning.to_provider(), subject)
    with provider.frozen(), ThreadPoolExecutor() as pool:
        departure = pool.submit(leaving.depart, state)
        arrival = pool.submit(returning.come_back, callback)
        assert visitor().use_password(linked) == linked
        assert BROKEN in refusal(departure.result())
        assert BROKEN in arrival.result()
    assert returning.come_back(callback) == "/"  # a reload, once it is back


def test_the_school_starts_and_takes_passwords_with_the_provider_down(db, provider, servers):
    server, trainee = ForkedServer(servers[0].home), trainee_with_password(db)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        issuer = {"CRAPS_TRAINER_OIDC_ISSUER": f"http://127.0.0.1:{deaf.getsockname()[1]}"}
        with serving([server], provider.register(server.url) | issuer):
            phone = Visitor(db, provider, (server, server))
            assert BROKEN in refusal(phone.depart(sign_on.begin(db, phone.browser)))
            assert phone.use_password(trainee) == trainee


def test_the_callback_is_at_the_public_address_where_a_trip_must_begin(db, provider, servers):
    server = ForkedServer(servers[0].home)
    public = f"http://localhost:{server.port}"
    with serving([server], provider.register(public) | {"CRAPS_TRAINER_ADDRESS": public}):
        laptop = Visitor(db, provider, (server, server))
        assert public in refusal(laptop.depart(sign_on.begin(db, laptop.browser)))
        laptop.host = f"localhost:{server.port}"
        assert provider.allow(laptop.to_provider(), "a").startswith(f"{public}/sign-on/callback?")


def test_a_wrong_secret_is_named_in_the_log_and_never_shown(db, provider, servers, subject):
    server = ForkedServer(servers[0].home)
    secret = {"CRAPS_TRAINER_OIDC_CLIENT_SECRET": "an-expired-secret"}
    with serving([server], provider.register(server.url) | secret):
        assert BROKEN in Visitor(db, provider, (server, server)).sign_on(subject)
    assert "invalid_client" in server.output
    assert "an-expired-secret" not in server.output
