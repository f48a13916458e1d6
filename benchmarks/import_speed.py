"""Time and peak memory of `sendback import`, for invented Shopify exports with two lines an order."""

import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import typer

from integrations.order_files import shopify
from sendback import folders

# The real export has 79 columns, most of which are never read.
READ = [headers[0] for headers in shopify.FIELDS.values()]
HEADER = [*READ, *(f"Other {n}" for n in range(79 - len(READ)))]


def write_export(path: Path, orders: int) -> None:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, HEADER)
        writer.writeheader()
        for n in range(orders):
            day = f"2026-{n % 12 + 1:02}-{n % 28 + 1:02} 10:15:00 -0500"
            every = {"Name": f"#{n + 1000}", "Email": f"customer{n * 7919 % 60_000}@example.com", "Created at": day}
            first = {"Financial Status": "paid", "Fulfillment Status": "fulfilled", "Fulfilled at": day}
            first |= {"Currency": "USD", "Subtotal": "90.00", "Shipping": "6.00", "Taxes": "7.20", "Total": "103.20"}
            first |= {"Discount Amount": "10.00", "Tax 1 Name": "State 8%", "Billing Name": f"Customer {n}"}
            first |= {"Shipping Zip": "'02139", "Shipping Country": "US"} | dict.fromkeys(HEADER[-20:], "Example text")
            for name, price, own in (("Coat - Navy / M", "80.00", first), ("Scarf", "20.00", {})):
                goods = {"Lineitem name": name, "Lineitem sku": f"{name[:4]}-{n % 500}", "Lineitem price": price}
                writer.writerow(every | own | goods | {"Lineitem quantity": "1"})


def main() -> None:
    for orders in (10_000, 100_000, 200_000):
        with tempfile.TemporaryDirectory() as scratch:
            folders.create(Path(scratch), sample=False)
            write_export(export := Path(scratch, "orders.csv"), orders)
            started = time.perf_counter()
            command = [sys.executable, "-c", "from sendback.cli.main import main; main()", "import", str(export)]
            _, status, usage = os.wait4(subprocess.Popen([*command, "--home", scratch]).pid, 0)
            seconds, size = time.perf_counter() - started, export.stat().st_size / 2**20
        if status:
            raise typer.Exit(1)
        cost = f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU, peak memory {usage.ru_maxrss / 1024:.0f} MB"
        typer.echo(f"{orders} orders, {size:.0f} MB: {seconds:.1f} s, {cost}")


if __name__ == "__main__":
    typer.run(main)
