"""Where a world comes from: a file, a pipe, the bundle or a URL; and each way that can fail."""

import gzip
import os
import shutil
import socket
import ssl
import subprocess

from program import SOURCE, ProgramTest, mock_library
from web_server import response, serving

LIMIT = 64 * 1024 * 1024
WORLD = b"""{"startingRoom": "A", "endingRoom": "A",
             "rooms": [{"name": "A", "description": "A quiet porch."}]}"""


def world_with(field):
    return WORLD[:-1] + b', "extra": ' + field + b"}"


def world_of_size(size):
    """Padded with a comment, which is the cheapest thing to read under the sanitizers."""
    return (WORLD + b"\n/*").ljust(size - 2) + b"*/"


class WorldSourceTest(ProgramTest):
    def write(self, name, content):
        (self.folder / name).write_bytes(content)
        return name

    def assert_plays(self, name, **options):
        self.assertIn("A quiet porch.", self.dungeon(name, **options).stdout)


class FileTest(WorldSourceTest):
    def test_a_file_may_have_any_name(self):
        for name in ["porch.json", "porch", "my wörld.txt"]:
            self.assert_plays(self.write(name, WORLD))

    def test_a_world_may_come_through_a_pipe(self):
        self.assert_plays("/dev/stdin", typed=WORLD)
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        os.write(writer, WORLD)
        os.close(writer)
        self.assert_plays(f"/dev/fd/{reader}", pass_fds=[reader])

    def test_what_cannot_be_read_is_refused_with_the_cause(self):
        (self.folder / "maps").mkdir()
        (self.folder / "loop").symlink_to("loop")
        self.assert_refused(["nowhere.json"], "nowhere.json", "no such file")
        self.assert_refused(["maps"], "maps", "is a folder")
        self.assert_refused(["loop"], "loop", "symbolic links")
        self.assert_refused([self.write("blank.json", b"")], "blank.json", "the file is empty")

    def test_an_error_names_the_file_the_place_and_the_cause(self):
        name = self.write("bad.json", WORLD.replace(b'"A",\n', b'"A"\n'))
        self.assert_refused([name], "bad.json", "line 2, column 14", "expected ',' or '}'")

    def test_the_limit_on_size(self):
        self.assert_plays(self.write("under.json", world_of_size(LIMIT)))
        over = world_of_size(LIMIT + 1)
        self.assert_refused([self.write("over.json", over)], "over.json", "64 MiB")
        self.assertIn("64 MiB", self.dungeon("/dev/stdin", typed=over, code=2).stderr)

    def test_the_limit_on_nesting(self):
        self.assert_plays(self.write("under.json", world_with(b"[" * 63 + b"]" * 63)))
        over = self.write("over.json", world_with(b"[" * 64 + b"]" * 64))
        self.assert_refused([over], "over.json", "64 levels")


class BundleTest(WorldSourceTest):
    def test_each_bundled_world_is_its_file_to_the_byte(self):
        files = sorted((SOURCE / "model/worlds").glob("*.json"))
        self.assertTrue(files)
        for file in files:
            self.assertEqual(self.dungeon("worlds", file.stem).stdout.encode(), file.read_bytes())

    def test_a_file_hides_a_bundled_world_but_a_folder_does_not(self):
        self.assert_plays(self.write("lab", WORLD))
        opening = self.dungeon("house").stdout
        (self.folder / "house").mkdir()
        self.assertEqual(self.dungeon("house").stdout, opening)

    def test_a_slip_is_offered_the_nearest_name(self):
        for slip in ["huose", "House", "house.json"]:
            self.assert_refused([slip], slip, "did you mean 'house'?")


class DownloadTest(WorldSourceTest):
    def assert_answer_refused(self, answer, *causes):
        with serving({"/world": answer}) as site:
            self.assert_refused([f"{site}/world"], f"{site}/world", *causes)

    def test_a_world_is_played_from_a_url(self):
        packed = response(gzip.compress(WORLD), Content_Encoding="gzip")
        with serving({"/plain": response(WORLD), "/packed": packed}) as site:
            self.assert_plays(f"{site}/plain")
            self.assert_plays(f"{site.upper()}/plain")
            self.assert_plays(f"{site}/packed")

    def test_any_status_but_success_is_refused(self):
        for status in [404, 500, 300]:
            self.assert_answer_refused(response(WORLD, status), f"HTTP status {status}")

    def test_a_broken_answer_is_refused(self):
        self.assert_answer_refused(response(WORLD, Content_Length=len(WORLD) + 1), "cut off")
        self.assert_answer_refused(
            response(b"2\r\n{}\r\n", Content_Length=None, Transfer_Encoding="chunked"), "cut off"
        )
        self.assert_answer_refused(b"", "without an answer")
        self.assert_answer_refused(b"Hello there.\r\n", "not HTTP")
        self.assert_answer_refused(response(WORLD, Content_Encoding="gzip"), "damaged")
        self.assert_answer_refused(response(b"<html>"), "not JSON")

    def test_a_port_where_nothing_listens_is_refused(self):
        with socket.socket() as reserved:
            reserved.bind(("127.0.0.1", 0))
            url = f"http://127.0.0.1:{reserved.getsockname()[1]}/"
            self.assert_refused([url], url, "could not connect")

    def test_a_malformed_url_is_refused(self):
        self.assert_refused(["http://"], "not a well-formed URL")

    def test_five_redirects_are_the_limit(self):
        chain = {f"/{hops}": response(status=302, Location=f"/{hops - 1}") for hops in range(1, 7)}
        with serving({**chain, "/0": response(WORLD)}) as site:
            self.assert_plays(f"{site}/5")
            self.assert_refused([f"{site}/6"], "redirects more than the limit of 5")
        self.assert_answer_refused(response(status=301, Location="/world"), "limit of 5")

    def test_other_schemes_are_refused_by_name_also_after_a_redirect(self):
        file = (self.folder / self.write("porch.json", WORLD)).as_uri()
        with serving({}) as site:
            for scheme, url in [("file", file), ("ftp", site.replace("http", "ftp"))]:
                self.assert_refused([url], f"scheme '{scheme}'")
                redirect = response(status=302, Location=url)
                self.assert_answer_refused(redirect, f"redirects to '{scheme}:", "http and https")

    def test_the_limit_on_size_holds_however_the_body_comes(self):
        with serving({"/under": response(world_of_size(LIMIT))}) as site:
            self.assert_plays(f"{site}/under")
        over = world_of_size(LIMIT + 1)
        self.assert_answer_refused(response(Content_Length=LIMIT + 1), "64 MiB")
        self.assert_answer_refused(response(over, Content_Length=None), "64 MiB")
        packed = gzip.compress(over, compresslevel=1)
        self.assert_answer_refused(response(packed, Content_Encoding="gzip"), "64 MiB")

    def self_signed(self, subject):
        certificate, key = self.folder / "certificate.pem", self.folder / "key.pem"
        command = f"openssl req -x509 -nodes -days 2 -subj /CN={subject} -newkey ec".split()
        command += ["-pkeyopt", "ec_paramgen_curve:P-256", "-addext", f"subjectAltName={subject}"]
        command += ["-out", certificate, "-keyout", key]
        subprocess.run(command, check=True, capture_output=True)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate, key)
        return tls, str(certificate)

    def test_a_certificate_must_be_trusted_and_for_this_host(self):
        tls, certificate = self.self_signed("IP:127.0.0.1")
        with serving({"/": response(WORLD)}, tls) as site:
            self.assert_refused([site], site, "certificate is not trusted")
            self.environment["SSL_CERT_FILE"] = certificate
            self.assert_plays(site)
        tls, self.environment["SSL_CERT_FILE"] = self.self_signed("DNS:elsewhere.invalid")
        with serving({"/": response(WORLD)}, tls) as site:
            self.assert_refused([site], site, "for another host")

    def test_a_file_of_certificates_replaces_those_of_the_system(self):
        tls, certificate = self.self_signed("IP:127.0.0.1")
        authorities = self.folder / "authorities"
        authorities.mkdir()
        shutil.copy(certificate, authorities / "ca-certificates.crt")
        subprocess.run(["openssl", "rehash", authorities], check=True)
        self.environment["LD_PRELOAD"] = mock_library("mock_authorities")
        with serving({"/": response(WORLD)}, tls) as site:
            self.assert_plays(site)
            _, self.environment["SSL_CERT_FILE"] = self.self_signed("DNS:elsewhere.invalid")
            self.assert_refused([site], "certificate is not trusted")


class ProxyTest(WorldSourceTest):
    def setUp(self):
        super().setUp()
        self.environment = {name: value for name, value in self.environment.items()
                            if not name.lower().endswith("_proxy")}
        self.server, self.dead_proxy = self.silent_address(), self.silent_address()

    def silent_address(self):
        reserved = self.enterContext(socket.socket())
        reserved.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{reserved.getsockname()[1]}"

    def test_a_world_is_played_through_a_proxy(self):
        url = f"http://{self.server}/"
        with serving({url: response(WORLD)}) as self.environment["http_proxy"]:
            self.assert_plays(url)

    def test_a_refusal_is_told_as_the_proxys(self):
        plain, secure = f"http://{self.server}/", f"https://{self.server}/"
        login = response(status=407)
        with serving({plain: login, self.server: login}) as self.environment["all_proxy"]:
            for url in (plain, secure):
                self.assert_refused([url], "proxy wants a user name", "407")
        with serving({self.server: response(status=502)}) as self.environment["all_proxy"]:
            self.assert_refused([secure], "the proxy answered with HTTP status 502")
        with serving({self.server: b""}) as self.environment["all_proxy"]:
            self.assert_refused([secure], "the proxy that all_proxy names")

    def test_a_dead_proxy_is_named_by_its_variable_and_without_its_password(self):
        for variable, scheme in (("http_proxy", "http"), ("https_proxy", "https"),
                                 ("HTTPS_PROXY", "https"), ("ALL_PROXY", "http")):
            self.environment[variable] = f"http://me:secret@{self.dead_proxy}"
            url = f"{scheme}://{self.server}/"
            self.assertEqual(self.dungeon(url, code=2).stderr,
                             f"dungeon: cannot download '{url}': could not connect to the proxy "
                             f"that {variable} names\n")
            del self.environment[variable]

    def test_a_proxy_that_is_not_used_is_not_blamed(self):
        url = f"http://{self.server}/"
        self.environment["https_proxy"] = self.dead_proxy
        self.assert_refused([url], "could not connect to the server")
        self.environment.update(http_proxy=self.dead_proxy, no_proxy="127.0.0.1")
        self.assert_refused([url], "could not connect to the server")

    def test_nor_is_one_that_was_used_before_a_redirect(self):
        url = f"http://{self.server}/"
        redirect = response(status=302, Location=f"https://{self.server}/")
        with serving({url: redirect}) as self.environment["http_proxy"]:
            self.assert_refused([url], "could not connect to the server")
