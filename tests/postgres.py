"""A real PostgreSQL server of the tests' own, which they may also restart."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.servers import free_port

# Debian keeps them off the PATH.
FOLDERS = os.pathsep.join([os.environ["PATH"], *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1])])
PG_CTL = shutil.which("pg_ctl", path=FOLDERS)


class Server:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()

    def control(self, *words):
        # PostgreSQL refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        command = [PG_CTL, "--silent", "--pgdata", f"{self.folder}/data", *words]
        subprocess.run(command, user=user, cwd=self.folder, check=True)

    def start(self, how="start"):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self.control(how, "--mode", "immediate", "--log", f"{self.folder}/log", "-o", options)

    def url(self, name):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    @contextmanager
    def database(self, like=None):
        name = f"shop_{uuid.uuid4().hex}"
        self._run(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2] if like else 'template1'}")
        yield self.url(name).replace("postgresql:", "postgresql+psycopg:")
        self._run(f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)


@contextmanager
def running():
    with tempfile.TemporaryDirectory() as folder:
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
        server = Server(folder)
        server.control("initdb", "-o", "--username postgres --auth trust --no-sync --encoding UTF8 --locale C")
        server.start()
        try:
            yield server
        finally:
            server.control("stop", "--mode", "immediate")
