from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from threading import Thread


@contextmanager
def alternating_proxy(ports):
    """Yields its address. Each request goes to the next loopback port in turn."""
    turns = cycle(ports)

    class Relay(BaseHTTPRequestHandler):
        def relay(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {"X-Forwarded-For": self.client_address[0], **self.headers}
            with closing(HTTPConnection("127.0.0.1", next(turns))) as upstream:
                upstream.request(self.command, self.path, body, headers)
                reply = upstream.getresponse()
                self.send_response_only(reply.status)
                for header in reply.getheaders():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(reply.read())

        do_GET = do_POST = relay  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as proxy:
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()
