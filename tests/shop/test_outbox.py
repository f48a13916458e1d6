from types import SimpleNamespace

from shop import outbox
from tests.helpers import wait
from tests.servers import free_port, mail_server


def test_email_outlasts_a_mail_server_that_is_down_and_goes_once(database):
    port = free_port()

    def deliver():
        outbox.send_due(database, "shop@example.com", f"smtp://127.0.0.1:{port}")
        wait(SimpleNamespace(database=database), minutes=5)

    with database.write() as db:
        outbox.queue(db, None, "ana@example.com", "Your code\r\nBcc: other@example.com", "123456")
    deliver()
    with mail_server(port) as (_, received):
        deliver()
        deliver()
    assert [envelope.rcpt_tos for envelope in received] == [["ana@example.com"]]
    assert b"123456" in received[0].content
