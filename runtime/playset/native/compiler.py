"""Makes machine code from a recipe. It runs as a process of its own, so no window waits for it."""

import gc
import importlib
import math
import os
import pickle
import sys
import threading
import time
from collections.abc import Callable

import llvmlite.binding as llvm

from playset.language.codegen.linking import link
from playset.language.codegen.rulebook import Rulebook
from playset.native.assembly import Module
from playset.native.processor import features, target_machine
from playset.native.recipe import Recipe
from playset.native.translator import Translator

MOST_PROCESSOR_SECONDS = 120
# LLVM's time grows with the lines that inlining leaves. With too many, heavy functions are called.
_MOST_LINES = 150_000
_HEAVIEST_COPIES = (math.inf, 6000)

# Most loops are short, so only those of a known length gain by being unrolled.
llvm.set_option("", "-unroll-runtime=false")
llvm.set_option("", "-unroll-allow-partial=false")


def assembly(recipe: Recipe, has: str) -> str:
    rulebook = Rulebook.of(recipe.outline, link(recipe.source))
    for heaviest_copy in _HEAVIEST_COPIES:
        module = Module(recipe.target, has)
        translator = Translator(module, recipe.source, heaviest_copy)
        for entry in importlib.import_module(recipe.loops).ENTRIES:
            translator.add_entry(entry, rulebook)
        if translator.inlined_lines < _MOST_LINES:
            break
    return str(module)


def _parsed(text: str, machine: llvm.TargetMachine) -> llvm.ModuleRef:
    module = llvm.parse_assembly(text)
    module.triple = machine.triple
    module.data_layout = str(machine.target_data)
    module.verify()
    return module


def optimised(text: str, machine: llvm.TargetMachine | None = None) -> llvm.ModuleRef:
    machine = machine or target_machine()
    module = _parsed(text, machine)
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.loop_interleaving = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    return module


def machine_code(recipe: Recipe) -> bytes:
    text = assembly(recipe, features())
    if recipe.target.is_draft:
        machine = target_machine(effort=0)
        return bytes(machine.emit_object(_parsed(text, machine)))
    return bytes(target_machine().emit_object(optimised(text)))


def _keep_watch(parent: int) -> None:
    """The limit is on its own work, so a busy machine only makes it late."""
    # Windows tells a process nothing of its parent's end, so there it finishes its one job.
    while os.name != "posix" or os.getppid() == parent:
        if time.process_time() > MOST_PROCESSOR_SECONDS:
            limit = f"{MOST_PROCESSOR_SECONDS} seconds of the processor"
            print(f"compiling them passes the limit of {limit}", file=sys.stderr, flush=True)
            break
        time.sleep(0.2)
    os._exit(1)


def serve_parent(compile: Callable[[Recipe], bytes]) -> None:
    """Reads one recipe, and writes its code."""
    threading.Thread(target=_keep_watch, args=(int(sys.argv[1]),), daemon=True).start()
    # The process ends with its one job, so looking for garbage would only slow it.
    gc.disable()
    # A chain of definitions is translated depth first.
    sys.setrecursionlimit(20_000)
    sys.stdout.buffer.write(compile(pickle.load(sys.stdin.buffer)))


if __name__ == "__main__":
    serve_parent(machine_code)
