"""The `neuronlab` command."""

import argparse
import contextlib
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from neuronlab.core.rules import RULES
from neuronlab.tables.columns import MARKS
from neuronlab.tables.decoding import ENCODINGS
from neuronlab.tables.reading import Options, read
from neuronlab.tables.summary import summary
from neuronlab.tables.text import SEPARATORS
from neuronlab.tables.work import MOST_BYTES, TableError, finish


def refuse(cause: str) -> int:
    print(f"neuronlab: {cause}", file=sys.stderr)
    return 2


def fit(args: argparse.Namespace) -> int:
    options = Options(args.separator, args.decimal, args.header, args.encoding, args.sheet)
    try:
        with args.file.open("rb") as file:
            table = finish(read(file.read(MOST_BYTES + 1), options))
        result = summary(table, args.target, args.classes, args.inputs, args.rule, args.seed)
    except OSError as error:
        return refuse(f"Cannot read {str(args.file)!r}: {error.strerror}.")
    except TableError as error:
        return refuse(str(error))
    print(json.dumps(result, indent=2, allow_nan=False))
    return 0


def add_fit(command: argparse.ArgumentParser) -> None:
    command.set_defaults(run=fit)
    command.add_argument("file", type=Path, metavar="FILE", help="CSV, TSV, columns between spaces, or xlsx")
    command.add_argument("--target", default="", metavar="NAME_OR_NUMBER", help="the column to predict, from 1")
    command.add_argument("--classes", nargs=2, default=(), metavar=("A", "B"), help="the neuron fires for B")
    command.add_argument("--inputs", nargs="+", default=(), metavar="COLUMN", help="default: numbers, without IDs")
    command.add_argument("--rule", choices=RULES, help="default: logistic for classes, delta for a number")
    command.add_argument("--seed", type=int, default=0, help="decides which rows are held out")
    reading = command.add_argument_group("if the file is misread")
    reading.add_argument("--separator", choices=SEPARATORS)
    reading.add_argument("--decimal", choices=MARKS, help="the decimal mark, for numbers such as 1,234")
    reading.add_argument("--header", type=int, metavar="LINE", help="the line with the column names, or 0 for none")
    reading.add_argument("--encoding", choices=ENCODINGS)
    reading.add_argument("--sheet", metavar="NAME")
    command.set_defaults(rule="", separator="", decimal="", encoding="", sheet="")


def build(args: argparse.Namespace) -> int:
    # Imported here, so that `fit` does not wait for Panel.
    from neuronlab.publish import serve, site
    from neuronlab.publish.fetch import BuildError

    try:
        server = serve.server(args.out, args.port) if "port" in args else None
        site.build(args.out, args.url, args.faces, args.only)
    except (BuildError, OSError) as error:
        return refuse(str(error))
    if server:
        print(f"Neuron Lab is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        with server, contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def add_build(command: argparse.ArgumentParser) -> argparse.ArgumentParser:
    command.set_defaults(run=build)
    command.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR", help="default: dist")
    command.add_argument("--url", metavar="ADDRESS", help="the site's public address, to write neuronlab.imscc for")
    command.add_argument("--faces", type=Path, metavar="DIR", help="Caltech-101's folders, for the face readout")
    command.add_argument("--only", nargs="+", default=(), metavar="PAGE", help="build just these demos, for speed")
    return command


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="neuronlab", description="Learn how one artificial neuron works.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    add_build(commands.add_parser("build", help="write the site as static files"))
    serving = add_build(commands.add_parser("serve", help="build the site, and serve it on this computer"))
    serving.add_argument("--port", type=int, help="default: 8000, or any free port if that is taken")
    add_fit(commands.add_parser("fit", help="train one neuron on a table, and print the result as JSON"))
    args = parser.parse_args(arguments)
    try:
        return args.run(args)
    except KeyboardInterrupt:
        print("neuronlab: Stopped.", file=sys.stderr)
        return 130
