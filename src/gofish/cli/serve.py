"""`gofish serve` and `gofish backup`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gofish.home import data_folder

if TYPE_CHECKING:
    from gofish.server.run import Server


def serve(
    lan: Annotated[
        bool | None,
        typer.Option(
            "--lan/--no-lan",
            help="Let phones on this network join, or don't, whatever was chosen on the page.",
        ),
    ] = None,
    port: Annotated[
        int,
        typer.Option(min=0, max=65535, metavar="N", help="The port; 0 takes any free one."),
    ] = 8642,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the page.")] = False,
    lan_address: Annotated[
        list[str] | None,
        typer.Option(metavar="IP", help="The address for phones, if the one found is wrong."),
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another host name to answer to.")
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Behind a reverse proxy: the address in invitations."),
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="IP", help="A proxy, or a range, whose X-Forwarded-For to believe."),
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Also get a link that works from anywhere.")
    ] = False,
    relay: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Who carries that link: cloudflare (the default if cloudflared is installed), "
            "localhost.run, or your own SSH login, such as me@example.org.",
        ),
    ] = None,
    relay_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Your own relay's HTTPS address.")
    ] = None,
    relay_port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, metavar="N", help="The port to open there, if not 8642."),
    ] = None,
    guests_may_open: Annotated[
        bool,
        typer.Option("--guests-may-open", help="Let faraway guests open tables and upload files."),
    ] = False,
    yes: Annotated[
        bool, typer.Option("--yes", help="Agree to the relay without being asked.")
    ] = False,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NUMBER", help="Change a limit, such as expiry_days=30."),
    ] = None,
) -> None:
    """Host tables, to be played at in a browser."""
    import logging
    import signal

    from gofish.cli import sharing
    from gofish.server import config
    from gofish.server.network.sharing.relays import relay_for
    from gofish.server.run import Server, tune_process

    logging.basicConfig(format="%(asctime)s gofish: %(message)s", datefmt="%Y-%m-%d %X")
    server = Server(
        config.Config(
            folder=data_folder(),
            port=port,
            lan=lan,
            lan_addresses=tuple(map(config.read_lan_address, lan_address or ())),
            public_url=None if public_url is None else config.read_public_url(public_url),
            allowed_hosts=tuple(map(config.read_host_name, allow_host or ())),
            trusted_proxies=tuple(map(config.read_proxy, trust_proxy or ())),
            limits=config.Limits.parse(limit or ()),
            relay=config.read_relay(relay, relay_url, relay_port),
            relay_url=None if relay_url is None else config.read_public_url(relay_url),
            relay_port=relay_port,
            guests_may_open=guests_may_open,
        )
    )
    carrier = relay_for(server.parts.config)
    share = share and sharing.has_program(carrier) and sharing.agrees(data_folder(), carrier, yes)
    server.tunnel.watchers.append(sharing.Reporter(server.tunnel))
    tune_process()
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: setattr(server, "stopping", True))
    server.run(lambda: _welcome(server, not no_browser, share), carrier if share else None)


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file for the copy.")],
) -> None:
    """Copy the server's tables to a file, even while it runs."""
    from gofish.server.storage.backup import back_up

    back_up(data_folder(), file)
    print(f"The tables are saved in {file}.")


def _welcome(server: "Server", open_browser: bool, shared: bool) -> None:
    import threading
    import webbrowser

    from gofish.cli.sharing import print_qr

    print(f"Go Fish is at {server.url}")
    if urls := server.network.urls:
        print(f"Guests can join at {' or '.join(f'{url}/' for url in urls)}")
        print_qr(urls[0])
    elif server.network.lan:
        print("This computer isn't on a network, so phones can't join until it is.")
    elif not shared:
        print('Only this computer can reach it, until you press "Let phones join" on the page.')
    if server.network.pressed:
        print(
            '"Let phones join" is still on from last time. To switch it off, press '
            '"Stop phones joining" on the page, or start with --no-lan.'
        )
    print("Games are saved as they are played. Press Ctrl+C to stop.", flush=True)
    if open_browser and _has_desktop():
        threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()


def _has_desktop() -> bool:
    """Without one, Python would open a text browser in this very terminal."""
    desktop = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, desktop))
